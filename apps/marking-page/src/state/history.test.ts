import { expect, test } from "vitest";
import { History } from "./history.ts";

function begin() {
  const state = { text: "", history: new History() };
  function set(text: string, typing?: string) {
    const put = (value: string) => () => Object.assign(state, { text: value });
    state.history.add({ label: text, undo: put(state.text), redo: put(text) }, typing);
    state.text = text;
  }
  function after(...moves: ("undo" | "redo")[]) {
    return moves.map((move) => {
      state.history[move]();
      return state.text;
    });
  }
  return { state, set, after };
}

test("steps are undone and redone in order, and a new step ends what could be redone", () => {
  const { set, after } = begin();
  set("a");
  set("b");
  expect(after("undo", "undo", "undo", "redo")).toEqual(["a", "", "", "a"]);
  set("c");
  expect(after("redo", "undo")).toEqual(["c", "a"]);
});

test("the keystrokes in one field are one step, until the typing ends", () => {
  const { state, set, after } = begin();
  for (const text of ["2", "2.", "2.5"]) set(text, "mark");
  state.history.setTyping(undefined);
  set("3", "mark");
  set("x", "comment");
  expect(after("undo", "undo", "undo", "redo")).toEqual(["3", "2.5", "", "2.5"]);
});

test("retracting takes back that field's typing alone, and leaves nothing to redo", () => {
  const { state, set, after } = begin();
  set("a", "comment");
  state.history.retract("mark");
  for (const text of ["1", "1.5"]) set(text, "mark");
  state.history.retract("mark");
  expect([state.text, ...after("redo", "undo")]).toEqual(["a", "a", ""]);
});
