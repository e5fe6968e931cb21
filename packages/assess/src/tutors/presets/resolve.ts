import type { BackboneConfig } from "@chalkmark/backbones";
import { ACTIONABILITY_INSTRUCTION } from "@chalkmark/tokenize-augment";
import { AssessError } from "../../engine/errors.ts";
import type { TutorRows } from "../rows.ts";
import type { Scaling, Variant } from "../types.ts";
import { ACCURATE } from "./accurate.ts";
import { FAST } from "./fast.ts";
import { PAPER } from "./paper.ts";
import { PAPER_SMALL } from "./paper-small.ts";
import { fineTuned, isFineTuned, type Preset, type Presets, type TunedSpec } from "./preset.ts";
import { ratesFor } from "./rates.ts";

const PRESETS: ReadonlyMap<string, Presets> = new Map([
  ["fast", FAST],
  ["accurate", ACCURATE],
  ["paper-small", PAPER_SMALL],
  ["paper", PAPER],
]);

export interface PresetOptions extends Scaling {
  preset?: string;
  variant?: Variant;
}

/** The named preset, with its fine-tuned members changed as the options ask. */
export async function resolvePreset(
  family: TutorRows["family"],
  { preset: name = "fast", backbone = [], epochs, maxTokens, variant }: PresetOptions,
): Promise<Preset> {
  const preset = PRESETS.get(name)?.[family];
  if (!preset) {
    const names = [...PRESETS.keys()].join(", ");
    throw new AssessError("unknown-preset", `Tutor models have no preset "${name}". Use ${names}.`);
  }
  const own = preset.members.filter(isFineTuned);
  const backbones = [backbone].flat();
  if (
    own.length === 0 &&
    (backbones.length > 0 || (epochs ?? maxTokens ?? variant) !== undefined)
  ) {
    throw new AssessError(
      "bad-option",
      `The preset "${name}" has no transformer to give a backbone, epochs or a token limit to. ` +
        'Use "accurate", "paper-small" or "paper".',
    );
  }
  const tuned =
    backbones.length > 0
      ? await replaceBackbones(own, backbones, epochs)
      : await shorten(own, epochs);
  const changed = tuned.map((spec) => change(spec, { epochs, maxTokens, ...variant }));
  return { ...preset, members: [...preset.members.filter((m) => !isFineTuned(m)), ...changed] };
}

async function configOf(model: string): Promise<BackboneConfig> {
  const { openBackbone } = await import("@chalkmark/backbones");
  return (await openBackbone(model)).config;
}

async function shorten(own: TunedSpec[], epochs: number | undefined): Promise<TunedSpec[]> {
  const shortened: TunedSpec[] = [];
  for (const { settings, ...spec } of own) {
    const shorter = epochs !== undefined && epochs < (settings.epochs ?? 0);
    const rates = shorter && ratesFor(settings, epochs, await configOf(settings.model));
    shortened.push({ ...spec, settings: { ...settings, ...rates } });
  }
  return shortened;
}

async function replaceBackbones(
  own: TunedSpec[],
  models: string[],
  epochs: number | undefined,
): Promise<TunedSpec[]> {
  const replaced: TunedSpec[] = [];
  for (const model of models) {
    const same = own.filter(({ settings }) => settings.model === model);
    const [spec] =
      same.length > 0 ? await shorten(same, epochs) : [await adapt(own, model, epochs)];
    const taken = replaced.some(({ name }) => name === spec.name);
    replaced.push(taken ? { ...spec, name: `${spec.name} ${replaced.length + 1}` } : spec);
  }
  return replaced;
}

/** Another model, with the settings of the member that is most like it, and all its layers. */
async function adapt(
  own: TunedSpec[],
  model: string,
  epochs: number | undefined,
): Promise<TunedSpec> {
  const config = await configOf(model);
  const { architecture, decoder, maxTokens, layers } = config;
  const nearest =
    own.find((spec) => spec.architecture === architecture) ??
    own.find((spec) => (spec.settings.pooling === "last") === decoder) ??
    own[0];
  const { layers: _, ...settings } = nearest.settings;
  return fineTuned(architecture, {
    ...settings,
    ...ratesFor(settings, epochs, config),
    model,
    maxTokens: Math.min(settings.maxTokens ?? maxTokens, maxTokens),
    frozenLayers: Math.min(settings.frozenLayers ?? 0, layers - 1),
  });
}

function change(spec: TunedSpec, changes: Omit<Scaling, "backbone"> & Variant): TunedSpec {
  const { context, instruction, mask, ...rest } = changes;
  const { template, dialogue } = spec.settings;
  const settings = { ...spec.settings, ...defined(rest) };
  if (template) settings.template = { ...template, ...defined({ context, instruction, mask }) };
  if (!dialogue) return { ...spec, settings };
  if (mask !== undefined && mask !== "response") {
    const message = `${spec.name} pools each response of a dialogue over its own span, so it has no mask "${mask}".`;
    throw new AssessError("bad-option", message);
  }
  const prompt =
    instruction === undefined ? undefined : instruction ? ACTIONABILITY_INSTRUCTION : "";
  settings.dialogue = { ...dialogue, ...defined({ context, instruction: prompt }) };
  return { ...spec, settings };
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
