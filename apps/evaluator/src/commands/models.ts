import { type Command, Option } from "commander";
import type { FetchModelsOptions } from "../models/fetch.ts";
import { filled, jsonOption, presetOption } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { encoderOption } from "./encoder-flag.ts";

export function addModels(program: Command, terminal: Terminal): void {
  program
    .command("models")
    .description("download the transformers that a preset needs")
    .command("fetch")
    .description("download and verify them ahead of use, or for a machine with no network")
    .argument("[models...]", "hub names to fetch as well, such as a --backbone")
    .addOption(presetOption("whose transformers to fetch").default("accurate"))
    .addOption(encoderOption())
    .addOption(
      new Option("--judge <name>", "fetch the local judge, and no preset unless one is named")
        .choices(["local"])
        .implies({ preset: "fast" }),
    )
    .option("--folder <dir>", "fill this folder, to carry elsewhere, in place of the cache", filled)
    .addOption(jsonOption())
    .action(async (models: string[], options: FetchModelsOptions) => {
      await (await import("../models/fetch.ts")).runFetch(models, options, terminal);
    });
}
