import { existsSync } from "node:fs";
import { answerPreset, GRADER_PRESETS } from "../answers/presets.ts";
import type { MemberSpec } from "../engine/member.ts";
import type { StoredModel } from "../engine/model-file.ts";
import { resolvePreset } from "../tutors/presets/resolve.ts";
import { bundledModelPath, readModel } from "./model-file.ts";
import { encoderOf, type MeaningSettings } from "./transformers/meaning.ts";

/** A pretrained model on the hub, and the commit that a bundled model was trained with. */
export interface BackboneName {
  model: string;
  revision?: string;
}

/**
 * The pretrained models that a preset loads: in its bundled models, and in training.
 *
 * @example
 * await modelBackbones("accurate"); // [{ model: "sentence-transformers/all-MiniLM-L6-v2", revision: "1110…" }, …]
 */
export async function modelBackbones(preset: string): Promise<BackboneName[]> {
  const members: (MemberSpec & { state?: unknown })[] = [];
  for (const family of ["answers", "dimensions", "identity"] as const) {
    const path = bundledModelPath(family, encodeURIComponent(preset));
    if (existsSync(path))
      members.push(...(await readModel(path, family, async (model: StoredModel) => model.members)));
  }
  if (GRADER_PRESETS.includes(preset)) members.push(...answerPreset(preset).members);
  if (members.length === 0 || preset === "accurate") {
    for (const family of ["dimensions", "identity"] as const)
      members.push(...(await resolvePreset(family, { preset })).members);
  }
  const found = members.flatMap(({ settings, state }) => {
    const own = (settings ?? {}) as Partial<BackboneName & MeaningSettings>;
    const { model, revision } = own.encoder ? encoderOf(own.encoder) : own;
    return model
      ? [{ model, revision: (state as BackboneName | undefined)?.revision ?? revision }]
      : [];
  });
  return [...new Map(found.map((one) => [`${one.model} ${one.revision}`, one])).values()];
}
