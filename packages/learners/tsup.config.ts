import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const config: Options = {
  ...library,
  entry: { index: "src/index.ts", "boosting-worker": "src/trees/boosting-worker.ts" },
  dts: { ...(library.dts as object), entry: "src/index.ts" },
};

export default config;
