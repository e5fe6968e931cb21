import { type Command, Option } from "commander";
import type { DataOptions } from "../data/locate.ts";
import { filled, jsonOption } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

const FOLDER_HELP: string = "the corpora's folder (default: CHALKMARK_DATA, or else the cache)";
const SETS_HELP: string =
  "mrbench, semeval, saf, stita, sprag, mohler, mind-ca, mathdial, bridge or cima (default: the first two)";

export function addData(program: Command, terminal: Terminal): void {
  const data = program.command("data").description("download or check the corpora");
  data
    .command("fetch")
    .description("download data sets from their publishers, and verify them")
    .argument("[sets...]", SETS_HELP)
    .option("--data <dir>", FOLDER_HELP, filled)
    .addOption(
      new Option("--mirror <url>", "a host with the publishers' paths")
        .env("CHALKMARK_DATA_MIRROR")
        .argParser(filled),
    )
    .addOption(jsonOption())
    .action(async (sets: string[], options: DataOptions) => {
      await (await import("../data/fetch.ts")).runFetch(sets, options, terminal);
    });
  data
    .command("check")
    .description("count the corpora, and compare with the published counts")
    .option("--data <dir>", FOLDER_HELP, filled)
    .addOption(jsonOption())
    .action(async (options: DataOptions) => {
      await (await import("../data/check.ts")).runCheck(options, terminal);
    });
}
