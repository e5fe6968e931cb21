import { Option } from "commander";

export function encoderOption(): Option {
  return new Option(
    "--encoder <name>",
    "multilingual reads other languages, with a larger download",
  ).choices(["english", "multilingual"]);
}
