import { resolve } from "node:path";
import { fetchLocalJudge, modelBackbones } from "@chalkmark/assess";
import { type FetchedModel, fetchModel } from "@chalkmark/backbones";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";

export interface FetchModelsOptions extends SharedOptions {
  folder?: string;
}

export async function runFetch(
  others: readonly string[],
  options: FetchModelsOptions,
  terminal: Terminal,
): Promise<void> {
  const { preset } = options;
  const cacheFolder = options.folder && resolve(options.folder);
  // Links do not survive a memory stick or a zip.
  const hub = { ...terminal.job, ...(cacheFolder && { cacheFolder, links: false }) };
  const wanted: { model: string; revision?: string }[] = [
    ...(await modelBackbones(preset)),
    ...(options.encoder === "multilingual" ? await modelBackbones(options.encoder) : []),
    ...others.map((model) => ({ model })),
  ];
  const models: FetchedModel[] = [];
  for (const { model, revision } of wanted)
    models.push(await fetchModel(model, { ...hub, revision }));
  if (options.judge) models.push(await fetchLocalJudge(hub));
  await terminal.result(options, { preset, models }, () => {
    if (models.length === 0) return `The preset ${preset} needs no download.`;
    const advice = "To use them elsewhere, copy the folder there and set HF_HUB_CACHE to its path.";
    const lines = new Set(models.map(({ source, folder }) => `${source} is in ${folder}`));
    return [...lines, ...(cacheFolder ? [advice] : [])].join("\n");
  });
}
