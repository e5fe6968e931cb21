import type { ArchitectureName } from "@chalkmark/backbones";
import type { MemberSpec } from "../../engine/member.ts";
import type { FineTunedSettings } from "../../node/transformers/fine-tuned.ts";
import type { Recipe } from "../head.ts";
import type { TemplateSettings } from "../members/templates.ts";

/** Members, and how their probabilities become labels. */
export interface Preset {
  members: readonly MemberSpec[];
  recipe: Recipe;
}

/** A preset for each family of task. */
export type Presets = Readonly<Record<"identity" | "dimensions", Preset>>;

export type TunedSettings = FineTunedSettings & TemplateSettings;

/** A fine-tuned member. Its architecture says which other backbones its settings suit. */
export interface TunedSpec extends MemberSpec<TunedSettings> {
  architecture: ArchitectureName;
}

export function fineTuned(architecture: ArchitectureName, settings: TunedSettings): TunedSpec {
  const name = settings.model.split(/[/\\]/).findLast(Boolean) as string;
  return { name, kind: "fine-tuned", settings, costly: true, architecture };
}

export function isFineTuned(spec: MemberSpec): spec is TunedSpec {
  return spec.kind === "fine-tuned";
}
