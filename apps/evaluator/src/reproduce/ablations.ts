import type { Outcome, Study, Variant } from "@chalkmark/assess";
import { MODEL_CLASS_WEIGHTS, MODEL_WEIGHTS } from "./actionability.ts";
import { actionabilityByTutor } from "./by-tutor.ts";
import { type Claim, judgeClaims } from "./claims.ts";
import { decoded, importanceOf, metaModel } from "./identity-systems.ts";
import { isPaper, type Monitor, type Task } from "./options.ts";
import type { Figure, Findings } from "./result.ts";
import { meanOf, TutorRun } from "./tutor-run.ts";

/** The member of `paper-small` that costs least. */
const SMALL_BACKBONE = "sentence-transformers/all-MiniLM-L6-v2";

/** The macro F1 from which a member has learnt. The paper's score from .876 and from .62. */
const LEARNT: Readonly<Record<string, number>> = { identity: 0.8, actionability: 0.56 };

/** For each claim about the transformers, the paper's recipe without the part that it credits. */
const WITHOUT: Readonly<Record<string, Readonly<Record<string, Variant>>>> = {
  identity: {
    "Cross-response context helps": { context: false },
    "The [R_END] mask helps": { mask: "none" },
    "GeM beats mean pooling": { pooling: "mean" },
    "Multi-sample dropout helps": { head: "linear" },
  },
  actionability: { "The instruction helps": { instruction: false } },
};

/** Tests the first paper's claims about one track, each against the same system without its part. */
export async function ablations(task: Task, monitor: Monitor): Promise<Findings> {
  const target = task.experiment;
  const run = await TutorRun.open(task, monitor);
  const alone = (tuned: Study, members?: string[]): Outcome => {
    const outcome = tuned.evaluate(target, meanOf(members));
    return target === "identity" ? decoded(run, outcome, "argmax") : outcome;
  };

  const preset = task.preset === "paper" ? "paper" : "paper-small";
  const { backbone = preset === "paper" ? undefined : [SMALL_BACKBONE] } = task;
  const recipe = { preset, backbone, metaModels: 0 };
  // The whole recipe is the preset's own member, whose folds an earlier run may have left.
  const tuned = await run.study(recipe);
  const whole = alone(tuned);
  const unlearnt = whole.macroF1 < LEARNT[target];
  const claims: Claim[] = [];
  for (const [claim, variant] of Object.entries(WITHOUT[target])) {
    // Responses that share a sequence differ in nothing but the span that is pooled.
    const possible = preset === "paper" || variant.mask === undefined;
    const without = possible
      ? alone(await run.study({ ...recipe, variant, unlabelled: [] }))
      : undefined;
    claims.push({ claim, withIt: whole, without, unlearnt });
  }

  const scaled = isPaper(task.preset);
  const unscaled = {
    backbone: undefined,
    folds: undefined,
    epochs: undefined,
    maxTokens: undefined,
  };
  const ensemble = await run.study(scaled ? {} : unscaled);
  const { claims: more, figure } =
    target === "identity" ? identityClaims(run, ensemble) : actionabilityClaims(run, ensemble);
  const weak = ensemble.members.every(
    ({ name }) => alone(ensemble, [name]).macroF1 < LEARNT[target],
  );
  for (const claim of [...more, ...memberClaims(ensemble, target)]) {
    claims.push({ ...claim, unlearnt: scaled && weak });
  }
  const judged = await judgeClaims(run, claims);
  const names = tuned.members.map(({ name }) => name).join(", ");
  return {
    title: `The paper's claims about ${target}`,
    notes: [
      `Claims about transformers are tested on all ${run.rows.length} dev rows with the ${preset} recipe on ${names}.`,
      `Claims about ensembles are tested on the members of the ${task.preset} preset.`,
      `A claim is untested where the transformers score under ${LEARNT[target]}, and so have not ` +
        "learnt, or where the recipe cannot do without the part.",
      "Intervals are paired, at 95%, and resample conversations. They leave out the variation " +
        "between training runs, and are not corrected for the number of claims.",
    ],
    headlines: [],
    results: run.results,
    tables: [judged.table, figure.table],
    sections: [judged.section, figure.section],
    settings: { transformers: tuned.members, members: ensemble.members },
  };
}

interface TrackClaims {
  claims: Claim[];
  figure: Figure;
}

function identityClaims(run: TutorRun, study: Study): TrackClaims {
  const [plain, pseudolabelled] = [false, true].map((pseudolabels) =>
    study.evaluate("identity", {
      recipe: metaModel("leaf-wise", run.options.preset, pseudolabels),
    }),
  );
  const greedy = decoded(run, plain, "greedy");
  const pseudolabels = { withIt: decoded(run, pseudolabelled, "greedy"), without: greedy };
  const claims: Claim[] = [
    {
      claim: "The greedy constraint helps",
      withIt: greedy,
      without: decoded(run, plain, "argmax"),
    },
    { claim: "Pseudolabels help", ...pseudolabels },
    ...plain.labels.map((label) => ({
      claim: `Pseudolabels help ${label}`,
      ...pseudolabels,
      label,
    })),
  ];
  return { claims, figure: importanceOf(plain) };
}

function actionabilityClaims(run: TutorRun, study: Study): TrackClaims {
  const [withIt, without] = [MODEL_CLASS_WEIGHTS, MODEL_WEIGHTS].map((recipe) =>
    study.evaluate("actionability", { recipe }),
  );
  return {
    claims: [{ claim: "Model-class weights beat model weights", withIt, without }],
    figure: actionabilityByTutor(run, study.evaluate("actionability")),
  };
}

function memberClaims(study: Study, target: string): Claim[] {
  const names = study.members.map(({ name }) => name);
  if (names.length < 2) return [];
  const withIt = study.evaluate(target);
  return names.map((name) => ({
    claim: `The ensemble needs ${name}`,
    withIt,
    without: study.evaluate(target, { members: names.filter((other) => other !== name) }),
  }));
}
