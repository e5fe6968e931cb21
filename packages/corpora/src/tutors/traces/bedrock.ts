import { isObject, type JsonObject } from "@chalkmark/internal";
import { textOf } from "../layouts/layout.ts";
import { type ModelCall, objectOf, objectsOf } from "./call.ts";

/** The call in a record of Amazon Bedrock's invocation log. */
export function bedrockCalls(record: JsonObject): ModelCall[] | undefined {
  if (record.schemaType !== "ModelInvocationLog" || !("modelId" in record)) return undefined;
  const { input, output, modelId, ...fields } = record;
  const [request, response] = [objectOf(input), objectOf(output)];
  const body = response.outputBodyJson;
  if (isObject(body) && Object.keys(body).some((key) => key.startsWith("embedding"))) return [];
  // A body that went to S3 leaves a path in its place, which is then refused as an unknown shape.
  const whole = Array.isArray(body) ? joinStream(objectsOf(body)) : body;
  return [
    {
      fields,
      model: modelId,
      input: request.inputBodyJson ?? request,
      output: whole ?? (response.outputBodyS3Path ? response : null),
    },
  ];
}

/** A streamed response is logged as its events. */
function joinStream(events: readonly JsonObject[]): JsonObject {
  const deltas = events.map((event) => ({
    ...event,
    ...objectOf(event.messageStop),
    ...objectOf(event.delta ?? objectOf(event.contentBlockDelta).delta),
  })) as JsonObject[];
  const pieces = deltas.map(({ text, outputText, generation }) => text ?? outputText ?? generation);
  return {
    text: pieces.filter((piece) => typeof piece === "string").join(""),
    stop_reason: deltas.map((one) => textOf(one.stop_reason ?? one.stopReason)).findLast(Boolean),
  };
}
