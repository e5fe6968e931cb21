import {
  type Outcome,
  type Study,
  type StudyOptions,
  studyAssessor,
  studyIdentifier,
  type Variant,
} from "@chalkmark/assess";
import { MODEL_CLASS_WEIGHTS, MODEL_WEIGHTS } from "./actionability.ts";
import { actionabilityByTutor } from "./by-tutor.ts";
import { type Claim, judgeClaims } from "./claims.ts";
import { decoded, importanceOf, metaModel } from "./identity-systems.ts";
import type { Monitor, Task } from "./options.ts";
import type { Findings } from "./result.ts";
import { TutorRun } from "./tutor-run.ts";

/** Seven fine-tuned variants of this size fit three hours on two cores. */
const SMALL = {
  backbone: "sentence-transformers/all-MiniLM-L6-v2",
  folds: 2,
  epochs: 3,
  maxTokens: 160,
} as const;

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
  const { backbone = SMALL.backbone, folds = SMALL.folds } = task;
  const { epochs = SMALL.epochs, maxTokens = SMALL.maxTokens } = task;
  const study = (options: StudyOptions): Promise<Study> =>
    target === "identity"
      ? studyIdentifier(run.rows, options)
      : studyAssessor(run.rows, { ...options, dimensions: options.variant && [target] });

  const small = {
    ...run.options,
    preset: "paper",
    backbone,
    folds,
    epochs,
    maxTokens,
    unlabelled: [],
  };
  const fineTune = async (variant: Variant): Promise<Outcome> => {
    const tuned = await study({ ...small, variant });
    const outcome = tuned.evaluate(target, { recipe: { combiner: { method: "mean" } } });
    return target === "identity" ? decoded(run, outcome, "argmax") : outcome;
  };
  const whole = await fineTune({});
  const claims: Claim[] = [];
  for (const [claim, variant] of Object.entries(WITHOUT[target])) {
    claims.push({ claim, withIt: whole, without: await fineTune(variant) });
  }

  const unscaled = {
    backbone: undefined,
    folds: undefined,
    epochs: undefined,
    maxTokens: undefined,
  };
  const ensemble = await study({ ...run.options, ...unscaled });
  const { claims: more, figure } =
    target === "identity" ? identityClaims(run, ensemble) : actionabilityClaims(run, ensemble);
  const judged = await judgeClaims(run, [...claims, ...more, ...memberClaims(ensemble, target)]);
  return {
    title: `The paper's claims about ${target}`,
    notes: [
      `Claims about transformers are tested on all ${run.rows.length} dev rows with the paper's ` +
        `recipe on ${backbone}: ${folds} folds, ${epochs} epochs, ${maxTokens} tokens.`,
      `Claims about ensembles are tested on the members of the ${task.preset} preset, on 5 folds.`,
      "Intervals are paired, at 95%, and resample conversations. They leave out the variation " +
        "between training runs, and are not corrected for the number of claims.",
    ],
    headlines: [],
    results: run.results,
    tables: [judged.table, figure.table],
    sections: [judged.section, figure.section],
    settings: { backbone, folds, epochs, maxTokens, members: ensemble.members },
  };
}

interface TrackClaims {
  claims: Claim[];
  figure: ReturnType<typeof importanceOf>;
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
  const withIt = study.evaluate(target);
  return names.map((name) => ({
    claim: `The ensemble needs ${name}`,
    withIt,
    without: study.evaluate(target, { members: names.filter((other) => other !== name) }),
  }));
}
