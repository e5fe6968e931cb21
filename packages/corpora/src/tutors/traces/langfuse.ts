import { isObject, type JsonObject } from "@chalkmark/internal";
import { textOf } from "../layouts/layout.ts";
import { decoded, type ModelCall, objectOf, objectsOf } from "./call.ts";

/** The generations in a Langfuse trace, or in one of its observations. */
export function langfuseCalls(record: JsonObject): ModelCall[] | undefined {
  const observations = objectsOf(record.observations).filter(({ type }) => textOf(type));
  if (observations.length === 0) {
    const isObservation = traceOf(record) !== undefined && "input" in record && textOf(record.type);
    return isObservation && !("role" in record) ? callsOf(record, {}) : undefined;
  }
  const trace = isObject(record.trace) ? record.trace : record;
  const startOf = (one: JsonObject): string => textOf(one.startTime ?? one.start_time) ?? "";
  return observations
    .toSorted((a, b) => startOf(a).localeCompare(startOf(b), "en"))
    .flatMap((observation) => callsOf(observation, trace));
}

function callsOf(observation: JsonObject, trace: JsonObject): ModelCall[] {
  if (textOf(observation.type)?.toUpperCase() !== "GENERATION") return [];
  const { input, output, model, providedModelName, provided_model_name, ...own } = observation;
  const { sessionId } = trace;
  const metadata = { ...objectOf(trace.metadata), ...objectOf(own.metadata) };
  return [
    {
      fields: { sessionId, ...own, ...(Object.keys(metadata).length > 0 && { metadata }) },
      model: model ?? providedModelName ?? provided_model_name,
      input: decoded(input),
      output: decoded(output),
      trace: traceOf(observation) ?? textOf(trace.id),
      shown: decoded(trace.output),
    },
  ];
}

function traceOf(observation: JsonObject): string | undefined {
  return textOf(observation.traceId ?? observation.trace_id);
}
