import {
  type Assessment,
  type Assessor,
  type LoadTutorOptions,
  loadAssessor,
  type TutorResponse,
} from "@chalkmark/assess";
import type { JobOptions } from "@chalkmark/internal";
import { UsageError } from "../shell/usage-error.ts";

export type Assessors = Pick<Assessor, "dimensions" | "assess" | "trainedOn" | "close">;

/** Several model files that act as one, each on its own dimensions. With none, the bundled model. */
export async function loadAssessors(
  paths: readonly string[] | undefined,
  options: LoadTutorOptions,
): Promise<Assessors> {
  const models: Assessor[] = [];
  for (const path of paths ?? [undefined]) models.push(await loadAssessor(path, options));
  const dimensions = models.flatMap((model) => model.dimensions);
  const names = dimensions.map(({ name }) => name);
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated)
    throw new UsageError(`Two of the models assess ${repeated}. Give only one of them.`);
  return {
    dimensions,
    async assess(responses: readonly TutorResponse[], job?: JobOptions): Promise<Assessment[]> {
      const parts: Assessment[][] = [];
      for (const model of models) parts.push(await model.assess(responses, job));
      return responses.map((_, row) =>
        Object.fromEntries(parts.flatMap((part) => Object.entries(part[row]))),
      );
    },
    trainedOn: (responses: readonly TutorResponse[]): number =>
      responses.filter((one) => models.some((model) => model.trainedOn([one]) > 0)).length,
    async close(): Promise<void> {
      for (const model of models) await model.close();
    },
  };
}
