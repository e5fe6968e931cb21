import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const textFeatures: Options = {
  ...library,
  entry: ["src/index.ts", "src/portable.ts"],
  // eld cannot be loaded with `require`, which the CommonJS build would need.
  noExternal: [...(library.noExternal ?? []), /^eld\b/],
};

export default textFeatures;
