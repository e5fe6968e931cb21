import { messageOf } from "@chalkmark/internal";
import type { Case, Peer, Settings } from "./case.ts";
import { timePython } from "./python.ts";
import { type Schedule, time, typicalSeconds } from "./timing.ts";

/** One line of the table: a case against one peer, or against its absolute target. */
export interface Row {
  work: string;
  /** "failed" means that the answers disagree or that a side did not run. */
  status: "met" | "missed" | "measured" | "skipped" | "failed";
  note: string;
  seconds?: number;
  /** Every run, the cold one first. */
  runs?: number[];
  peer?: string;
  peerSeconds?: number;
  peerRuns?: number[];
  ratio?: number;
  target?: string;
}

/** Times a case, then each of its peers, one after another. */
export async function measure(bench: Case, settings: Settings): Promise<Row[]> {
  const schedule: Schedule = { repeats: settings.quick ? 1 : 5, budget: settings.quick ? 1 : 10 };
  const input = await bench.prepare(settings);
  const { answer, runs } = await time(() => bench.run(input, settings), schedule, bench.part);
  const ours = { work: bench.title(input), seconds: typicalSeconds(runs), runs };

  async function against(peer: Peer<unknown, unknown, unknown>): Promise<Row> {
    const theirs: ReturnType<typeof timePython> =
      "python" in peer
        ? timePython(peer.python, peer.send ? peer.send(input) : input, settings, schedule)
        : await time(() => peer.run(input, settings), schedule);
    const { ok, note } = await peer.agree(answer, theirs.answer, input);
    const peerSeconds = typicalSeconds(theirs.runs);
    const ratio = ours.seconds / peerSeconds;
    const outcome =
      peer.target === undefined ? "measured" : ratio <= peer.target ? "met" : "missed";
    return {
      ...ours,
      status: ok ? outcome : "failed",
      note,
      peer: [peer.name, theirs.version].filter(Boolean).join(" "),
      peerSeconds,
      peerRuns: theirs.runs,
      ratio,
      target: peer.target?.toString(),
    };
  }

  const rows: Row[] = [];
  for (const peer of bench.peers ?? []) {
    rows.push(
      await against(peer).catch(
        (error: unknown): Row => ({
          ...ours,
          peer: peer.name,
          status: "failed",
          note: messageOf(error),
        }),
      ),
    );
  }
  if (bench.goal) {
    const { ok, note } = await bench.goal.check(answer, ours.seconds, input);
    rows.push({ ...ours, status: ok ? "met" : "missed", note, target: bench.goal.text });
  }
  return rows.length > 0 ? rows : [{ ...ours, status: "measured", note: "" }];
}
