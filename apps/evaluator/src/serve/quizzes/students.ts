import type { Sitting } from "@chalkmark/corpora";
import { indicesByKey } from "@chalkmark/internal";
import { Totals } from "@chalkmark/marking";
import { otherMarkOf } from "@chalkmark/marking/node";
import type { Body } from "../schemas.ts";
import type { Quiz } from "./quiz.ts";

type OtherMark = Body<"Answers">["otherMarks"][number];

/** Each attempt of each student, in the order of the file. */
export interface Students {
  sittings: Sitting[];
  listed: Body<"Quiz">["students"];
  placeOf(sitting: Sitting): number | undefined;
  /** For each, the quiz tool's scores for questions of other types. */
  otherMarks(): OtherMark[][];
}

export function studentsOf({ file }: Quiz, rows: Quiz["file"]["rows"] = file.rows): Students {
  const totals = new Totals<Sitting>();
  for (const { answer, unmarked } of file.rows) totals.add(answer ?? unmarked ?? {});
  const places = new Map(totals.all.map((total, at) => [total, at]));
  const placeOf = (sitting: Sitting): number | undefined => {
    const total = totals.of(sitting);
    return total && places.get(total);
  };
  const withAttempts = totals.all.some(({ attempt = 1 }) => attempt > 1);
  const people = totals.chosen();
  const namesakes = indicesByKey(people.map(({ sitting }) => sitting.studentIds?.name));
  // `student` also holds an id, which is worth showing only where two share a name.
  const nameOf = ({ student = "", studentIds: { name } = {} }: Sitting): string =>
    name && namesakes.get(name)?.length === 1 ? name : student;
  return {
    sittings: totals.all.map(({ sitting }) => sitting),
    listed: totals.all.map(({ sitting, attempt }) => ({
      name: nameOf(sitting),
      attempt: withAttempts ? attempt : undefined,
    })),
    placeOf,
    otherMarks(): OtherMark[][] {
      const marks = totals.all.map((): OtherMark[] => []);
      for (const row of rows) {
        const other = otherMarkOf(row, file.table);
        if (other) marks[placeOf(row.unmarked ?? {}) ?? -1]?.push(other);
      }
      return marks;
    },
  };
}
