import { expect, onTestFinished, test, vi } from "vitest";
import { startEngine } from "./device.ts";
import { encodeModel } from "./encode.ts";
import { fillerOf } from "./fill.ts";
import { Graph } from "./graph.ts";
import { add } from "./ops/arithmetic.ts";
import { planOf } from "./plan.ts";
import { toValue } from "./program.ts";

async function plusOne() {
  const engine = await startEngine({ device: "cpu", threads: 1 });
  const y = add(new Graph().input("x", "float32", [2]), 1);
  const model = encodeModel(planOf([["y", y]]), { stop: true });
  const session = await engine.runtime.InferenceSession.create(model);
  onTestFinished(() => session.release());
  const [fill, run] = [fillerOf(session), vi.spyOn(session, "run")];
  const value = (values: number[]) =>
    toValue(engine, "float32", Float32Array.from(values), [values.length]);
  const target = value([0, 0]);
  const of = async (...x: number[]) => {
    await fill({ x: value(x) }, { y: target });
    return [...target.data];
  };
  return { of, run };
}

test("the binding fills an array in one run, also after a bad feed or a NaN", async () => {
  const { of, run } = await plusOne();
  await expect(of(1, 2, 3)).rejects.toThrow(/invalid dimensions/);
  expect(await of(Number.NaN, 2)).toEqual([Number.NaN, 3]);
  run.mockClear();
  expect(await of(1, 2)).toEqual([2, 3]);
  expect(run).toHaveBeenCalledTimes(1);
  await expect(run.mock.results[0].value).rejects.toThrow();
});

test.each(["Another message", "Non tensor type, refused before running"])(
  "a binding that says %j gives the same values, and is not tried that way again",
  async (message) => {
    const { of, run } = await plusOne();
    run.mockRejectedValueOnce(new Error(message));
    expect([await of(1, 2), await of(5, 6)]).toEqual([
      [2, 3],
      [6, 7],
    ]);
    expect(run).toHaveBeenCalledTimes(3);
  },
);
