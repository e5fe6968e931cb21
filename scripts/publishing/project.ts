import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { run, SCRIPT_VARIABLE } from "../run.ts";
import { ROOT } from "../workspace.ts";

/** An empty npm project outside the checkout. */
export interface Project {
  folder: string;
  run(...command: string[]): Promise<string>;
  /** Saves a program in the project and runs it. */
  runCode(file: string, code: string): Promise<string>;
}

/** Whatever else could help an install along. */
const NOT_A_USERS: RegExp = /^(NODE_OPTIONS|FORCE_COLOR|CHALKMARK_|ONNXRUNTIME_|ORT_)/;

/** The environment of a user who has set nothing, and has none of the checkout's tools. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !SCRIPT_VARIABLE.test(name) && !NOT_A_USERS.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes("node_modules") && !folder.startsWith(ROOT))
    .join(delimiter),
};

/** `settings` are the lines of the project's .npmrc. */
export async function createProject(folder: string, settings: readonly string[]): Promise<Project> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "package.json"), "{}\n");
  await writeFile(join(folder, ".npmrc"), ["audit=false", ...settings, ""].join("\n"));
  const inProject = (...command: string[]): Promise<string> =>
    run(command, { cwd: folder, env: USER_ENV });
  return {
    folder,
    run: inProject,
    async runCode(file: string, code: string): Promise<string> {
      await writeFile(join(folder, file), code);
      return inProject(process.execPath, file);
    },
  };
}

/** The one extra step that the README gives for transformers. */
export const INSTALL_RUNTIME: readonly string[] =
  "npm install onnxruntime-node --ignore-scripts".split(" ");
