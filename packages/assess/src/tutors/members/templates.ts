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

/** For a fine-tuned member, which may read a dialogue's responses in one sequence. */
export function toTunedText(
  input: TutorInput,
  settings: TemplateSettings & Pick<FineTuneSettings, "dialogue">,
): Text {
  if (settings.dialogue) return { response: input.response, context: input.others };
  return toText(input, settings);
}

export function toText(input: TutorInput, { template }: TemplateSettings): TextInput {
  if (!template) return input.response;
  const { style, instruction, ...options } = template;
  return TEMPLATES[style](
    { question: input.history, response: input.response, context: input.others },
    { ...options, instruction: instruction ? ACTIONABILITY_INSTRUCTION : undefined },
  );
}
