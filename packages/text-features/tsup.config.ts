import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

const textFeatures: Options = {
  ...library,
  entry: ["src/index.ts", "src/portable.ts", "src/words.ts"],
  // Installing natural would bring three database clients, and eld cannot be loaded with `require`.
  noExternal: [...(library.noExternal ?? []), /^(?:eld|natural)\b/],
  publicDir: "licenses",
};

export default textFeatures;
