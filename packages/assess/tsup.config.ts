import { readFileSync } from "node:fs";
import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const assess: Options = {
  ...library,
  entry: ["src/index.ts", "src/core.ts"],
  define: {
    BUILT_IN_GRADER: JSON.stringify(readFileSync("models/answers-fast.chalkmark", "base64")),
  },
};

export default assess;
