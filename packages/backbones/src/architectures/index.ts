import type { ArchitectureName, ModelConfig } from "../config.ts";
import type { Architecture } from "./architecture.ts";
import { bert } from "./bert.ts";
import { bigbird } from "./bigbird.ts";
import { deberta } from "./deberta.ts";
import { llama, mistral, qwen2, smollm3 } from "./llama.ts";
import { longformer } from "./longformer.ts";
import { mpnet } from "./mpnet.ts";
import { roberta } from "./roberta.ts";

/** Each reads its own settings, and throws if it cannot honour one. */
export const ARCHITECTURES: Readonly<
  Record<ArchitectureName, (config: ModelConfig) => Architecture>
> = {
  bert,
  roberta,
  mpnet,
  deberta,
  longformer,
  bigbird,
  llama,
  qwen2,
  mistral,
  smollm3,
};
