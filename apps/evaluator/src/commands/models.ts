import { Option } from "commander";
import { filled } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { presetOption } from "./shared-flags.ts";

export function addModels(program: ChalkmarkCommand): void {
  program
    .command("models")
    .description("download the transformers that a preset needs")
    .command("fetch")
    .description("download and verify them ahead of use, or for a machine with no network")
    .argument("[models...]", "hub names to fetch as well, such as a --backbone")
    .addOption(presetOption("whose transformers to fetch").default("accurate"))
    .shared("--encoder")
    .addOption(
      new Option("--judge <name>", "fetch the local judge, and no preset unless one is named")
        .choices(["local"])
        .implies({ preset: "fast" }),
    )
    .option("--folder <dir>", "fill this folder, to carry elsewhere, in place of the cache", filled)
    .shared("--json")
    .runs(async () => (await import("../models/fetch.ts")).runFetch);
}
