import type { Command } from "commander";
import type { Terminal } from "../shell/terminal.ts";
import { addAssess } from "./assess.ts";
import { addCompare } from "./compare.ts";
import { addData } from "./data.ts";
import { addDemo } from "./demo.ts";
import { addGrade } from "./grade.ts";
import { addIdentify } from "./identify.ts";
import { addMark } from "./mark.ts";
import { addModels } from "./models.ts";
import { addReproduce } from "./reproduce.ts";
import { addScore } from "./score.ts";
import { addServe } from "./serve.ts";
import { addTrain } from "./train.ts";

/**
 * Declares one command. Its file holds only the arguments and flags, and imports the work inside
 * the action, so that no command pays at start-up for another's dependencies.
 */
export type AddCommand = (program: Command, terminal: Terminal) => void;

/** In the order in which `--help` lists them. */
export const COMMANDS: readonly AddCommand[] = [
  addDemo,
  addMark,
  addGrade,
  addAssess,
  addIdentify,
  addTrain,
  addScore,
  addCompare,
  addServe,
  addModels,
  addData,
  addReproduce,
];
