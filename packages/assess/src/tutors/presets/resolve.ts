import { AssessError } from "../../engine/errors.ts";
import type { TutorRows } from "../rows.ts";
import type { Scaling, Variant } from "../types.ts";
import { ACCURATE } from "./accurate.ts";
import { FAST } from "./fast.ts";
import { PAPER } from "./paper.ts";
import { PAPER_SMALL } from "./paper-small.ts";
import {
  fineTuned,
  isFineTuned,
  type Preset,
  type Presets,
  type TunedSettings,
  type TunedSpec,
} from "./preset.ts";

const PRESETS: ReadonlyMap<string, Presets> = new Map([
  ["fast", FAST],
  ["accurate", ACCURATE],
  ["paper-small", PAPER_SMALL],
  ["paper", PAPER],
]);

/** The narrowest of the paper's backbones. */
const PAPER_WIDTH = 768;

/** The paper's rate of 2e-5 is set for wider encoders, and for up to 25 epochs. */
const NARROW_RATES: Partial<TunedSettings> = { learningRate: 2e-4, headLearningRate: 1e-3 };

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
        'Use "accurate" or "paper".',
    );
  }
  const tuned = backbones.length > 0 ? await replaceBackbones(own, backbones) : own;
  const changed = tuned.map((spec) => change(spec, { epochs, maxTokens, ...variant }));
  return { ...preset, members: [...preset.members.filter((m) => !isFineTuned(m)), ...changed] };
}

async function replaceBackbones(own: TunedSpec[], models: string[]): Promise<TunedSpec[]> {
  const { openBackbone } = await import("@chalkmark/backbones");
  const replaced: TunedSpec[] = [];
  for (const model of models) {
    const { architecture, decoder, maxTokens, layers, width } = (await openBackbone(model)).config;
    const { settings } =
      own.find((spec) => spec.architecture === architecture) ??
      own.find((spec) => (spec.settings.pooling === "last") === decoder) ??
      own[0];
    const spec = fineTuned(architecture, {
      ...settings,
      ...(!decoder && width < PAPER_WIDTH && NARROW_RATES),
      model,
      maxTokens: Math.min(settings.maxTokens ?? maxTokens, maxTokens),
      frozenLayers: Math.min(settings.frozenLayers ?? 0, layers - 1),
    });
    const taken = replaced.some(({ name }) => name === spec.name);
    replaced.push(taken ? { ...spec, name: `${spec.name} ${replaced.length + 1}` } : spec);
  }
  return replaced;
}

function change(spec: TunedSpec, changes: Omit<Scaling, "backbone"> & Variant): TunedSpec {
  const { context, instruction, mask, ...rest } = changes;
  const { template } = spec.settings;
  const settings = { ...spec.settings, ...defined(rest) };
  if (template) settings.template = { ...template, ...defined({ context, instruction, mask }) };
  return { ...spec, settings };
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
