import { addAssess } from "./assess.ts";
import type { ChalkmarkCommand } from "./command.ts";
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

/** Each declares one command's arguments and flags. `--help` lists them in this order. */
export const COMMANDS: readonly ((program: ChalkmarkCommand) => void)[] = [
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
