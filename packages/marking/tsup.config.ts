import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const marking: Options = {
  ...library,
  entry: { index: "src/index.ts", node: "src/node/index.ts" },
};

export default marking;
