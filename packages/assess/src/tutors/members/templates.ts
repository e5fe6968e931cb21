import type { FineTuneSettings, Text } from "@chalkmark/fine-tune";
import {
  ACTIONABILITY_INSTRUCTION,
  encoderTemplate,
  type Mask,
  qwenTemplate,
  type TextInput,
  zephyrTemplate,
} from "@chalkmark/tokenize-augment";
import type { TutorInput } from "../input.ts";

/** How a response is put to a transformer. Without a template, it reads the response alone. */
export interface TemplateSettings {
  template?: {
    style: "encoder" | "qwen" | "zephyr";
    track: "identity" | "actionability";
    /** Whether the dialogue's other responses follow. */
    context: boolean;
    /** Whether the paper's actionability instruction comes first. */
    instruction: boolean;
    mask?: Mask;
  };
}

const TEMPLATES = { encoder: encoderTemplate, qwen: qwenTemplate, zephyr: zephyrTemplate } as const;

type DialogueReading = Pick<FineTuneSettings, "dialogue">;

/** A fine-tuned member may also read all the responses to a dialogue in one sequence. */
export function toText(
  input: TutorInput,
  settings: TemplateSettings & { dialogue?: never },
): TextInput;
export function toText(input: TutorInput, settings: TemplateSettings & DialogueReading): Text;
export function toText(
  input: TutorInput,
  { template, dialogue }: TemplateSettings & DialogueReading,
): Text {
  if (dialogue) return { response: input.response, context: input.others };
  if (!template) return input.response;
  const { style, instruction, track, ...options } = template;
  return TEMPLATES[style](
    { question: input.history, response: input.response, context: input.others },
    {
      ...options,
      ...(style === "qwen" && { track }),
      instruction: instruction ? ACTIONABILITY_INSTRUCTION : undefined,
    },
  );
}
