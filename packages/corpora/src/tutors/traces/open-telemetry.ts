import { isObject, type JsonObject } from "@chalkmark/internal";
import { textOf } from "../layouts/layout.ts";
import { decoded, type ModelCall, objectOf, objectsOf } from "./call.ts";

/** The other operations are a tool's run, an embedding, or an agent's whole turn. */
const GENERATES: RegExp = /^(?:chat|text_completion|generate_content)$/;

/** The GenAI spans in an OTLP export, or in one span as a console exporter or a table holds it. */
export function openTelemetryCalls(record: JsonObject): ModelCall[] | undefined {
  if ("resourceSpans" in record) {
    return objectsOf(record.resourceSpans)
      .flatMap(({ scopeSpans }) => objectsOf(scopeSpans))
      .flatMap(({ spans }) => objectsOf(spans))
      .flatMap(callsOf);
  }
  const isSpan = Object.keys(attributesOf(record)).some((key) => key.startsWith("gen_ai."));
  return isSpan ? callsOf(record) : undefined;
}

function callsOf(span: JsonObject): ModelCall[] {
  const {
    "gen_ai.input.messages": input,
    "gen_ai.output.messages": output,
    ...attributes
  } = attributesOf(span);
  const operation = textOf(attributes["gen_ai.operation.name"]) ?? "chat";
  if (!GENERATES.test(operation) || !(input || output)) return [];
  const context = objectOf(span.context);
  const trace = textOf(span.traceId ?? span.trace_id ?? context.trace_id);
  return [
    {
      fields: {
        conversation_id: attributes["gen_ai.conversation.id"],
        trace_id: trace,
        span_id: span.spanId ?? span.span_id ?? context.span_id,
        ...attributes,
      },
      model: attributes["gen_ai.request.model"] ?? attributes["gen_ai.response.model"],
      input: decoded(input),
      // Each output message is one of the model's choices.
      output: Array.isArray(decoded(output)) ? { choices: decoded(output) } : output,
      trace,
    },
  ];
}

function attributesOf(span: JsonObject): JsonObject {
  if (!("attributes" in span)) return span;
  const pairs = objectsOf(span.attributes);
  return pairs.length > 0 ? fromPairs(pairs) : objectOf(span.attributes);
}

/** OTLP writes an object as a list of keys and values, and wraps each value in its type's name. */
function fromPairs(pairs: readonly JsonObject[]): JsonObject {
  return Object.fromEntries(pairs.map(({ key, value }) => [textOf(key), unwrap(value)]));
}

function unwrap(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (value.arrayValue) return objectsOf(objectOf(value.arrayValue).values).map(unwrap);
  if (value.kvlistValue) return fromPairs(objectsOf(objectOf(value.kvlistValue).values));
  return Object.values(value)[0];
}
