import { Option } from "commander";
import { filled } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";

const SETS_HELP: string =
  "mrbench, semeval, saf, stita, sprag, mohler, mind-ca, mathdial, bridge or cima (default: the first two)";

export function addData(program: ChalkmarkCommand): void {
  const data = program.command("data").description("download or check the corpora");
  data
    .command("fetch")
    .description("download data sets from their publishers, and verify them")
    .argument("[sets...]", SETS_HELP)
    .shared("--data")
    .addOption(
      new Option("--mirror <url>", "a host with the publishers' paths")
        .env("CHALKMARK_DATA_MIRROR")
        .argParser(filled),
    )
    .shared("--json")
    .runs(async () => (await import("../data/fetch.ts")).runFetch);
  data
    .command("check")
    .description("count the corpora, and compare with the published counts")
    .shared("--data", "--json")
    .runs(async () => (await import("../data/check.ts")).runCheck);
}
