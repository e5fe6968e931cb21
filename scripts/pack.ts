// Packs the built packages into tarballs/, for installing without a registry.
import { join } from "node:path";
import { packAll } from "./tarballs.ts";
import { ROOT } from "./workspace.ts";

const folder: string = join(ROOT, "tarballs");
const count: number = (await packAll(folder)).length;
console.log(`Packed ${count} packages. Install them together, in your own project:\n`);
console.log(`  npm install "${folder}"/*.tgz`);
