// biome-ignore-all lint/nursery/useExplicitType: a schema's inferred type is its definition.
import { z } from "zod";
import { REQUEST_LIMITS } from "./limits.ts";

export const text = z.string().max(REQUEST_LIMITS.textLength);
export const file = z.file().meta({ type: "string", format: "binary" });
export const texts = z.array(z.string());
export const warnings = texts.describe("Whatever was guessed or is doubtful, in sentences.");
