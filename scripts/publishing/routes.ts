import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { installInto, type Packed, withSiblings } from "../tarballs.ts";
import { LIBRARIES, ROOT } from "../workspace.ts";
import { checkCommands, checkTraining } from "./evaluator.ts";
import { checkLibrary, checkTypes } from "./library.ts";
import { serveOnLoopback } from "./loopback.ts";
import { createProject, type Project } from "./project.ts";
import { startRegistry } from "./registry.ts";

export interface Trial {
  /** An empty folder outside the checkout. */
  folder: string;
  packed: readonly Packed[];
  /** Runs and reports one check, in a folder that is removed afterwards. It may return a remark. */
  check(title: string, work: (folder: string) => Promise<unknown>): Promise<void>;
}

/** Each way in which a user can get Chalkmark. */
export const ROUTES: ReadonlyMap<string, (trial: Trial) => Promise<void>> = new Map([
  ["registry", fromRegistry],
  ["tarballs", fromTarballs],
  ["git", fromGit],
]);

async function fromRegistry({ folder, packed, check }: Trial): Promise<void> {
  const registry = await startRegistry(folder, packed);
  const install = async (into: string, name: string): Promise<Project> => {
    const project = await createProject(into, registry.settings);
    await project.run("npm", "install", name);
    return project;
  };
  try {
    for (const library of LIBRARIES) {
      await check(library.name, async (into) =>
        checkLibrary(await install(into, library.name), library),
      );
    }
    await check("@chalkmark/evaluator, then a transformer", async (into) => {
      const project = await install(into, "@chalkmark/evaluator");
      await checkCommands(project);
      await checkTraining(project);
    });
  } finally {
    await registry.stop();
  }
}

async function fromTarballs({ packed, check }: Trial): Promise<void> {
  for (const name of ["corpora", "assess"]) {
    const packages = withSiblings([name]);
    await check(`${packages[0].name} from its own and its siblings' tarballs`, (into) =>
      unpublished(into, async (project) => {
        await installInto(project.folder, packages);
        return checkLibrary(project, packages[0]);
      }),
    );
  }
  await check("the evaluator from tarballs, the libraries' types, then a transformer", (into) =>
    unpublished(into, async (project) => {
      await project.run("npm", "install", ...packed.map(({ tarball }) => tarball));
      const installed = JSON.parse(await project.run("npm", "query", '[name^="@chalkmark/"]'));
      assert.equal(installed.length, packed.length);
      for (const { resolved } of installed) assert.match(resolved, /^file:/);
      await checkCommands(project);
      await checkTypes(project);
      await checkTraining(project);
    }),
  );
}

/** Git gives npm the last commit, so this does not see changes that are not committed. */
async function fromGit({ check }: Trial): Promise<void> {
  const url = `git+${pathToFileURL(resolve(ROOT))}`;
  await check("the evaluator from a git URL, then a transformer", (into) =>
    unpublished(into, async (project) => {
      await project.run("npm", "install", "--allow-git=root", url);
      await checkCommands(project);
      await checkTraining(project);
    }),
  );
}

/** Works in a project whose registry has none of our packages, whatever has been released. */
async function unpublished(
  folder: string,
  work: (project: Project) => Promise<unknown>,
): Promise<unknown> {
  const empty = await serveOnLoopback((_, response) => response.writeHead(404).end());
  try {
    return await work(await createProject(folder, [`@chalkmark:registry=${empty.url}`]));
  } finally {
    await empty.stop();
  }
}
