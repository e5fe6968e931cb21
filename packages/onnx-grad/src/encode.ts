import { basename } from "node:path";
import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataLocation,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";
import { bytesOf, ELEMENT_BYTES, TYPE_CODES } from "./data.ts";
import { graphError } from "./errors.ts";
import { STOP } from "./fill.ts";
import type { Attribute, Node, Tensor } from "./graph.ts";
import { dataOf, type Plan, type Weights } from "./plan.ts";
import { productOf } from "./shape.ts";

const OPSET = 21n;
const IR_VERSION = 10n;
/** Shape inference must be able to read small tensors, so they always stay in the model. */
const LARGEST_INLINE_BYTES = 1024;

/** Where a weight's bytes lie, outside the model. */
export interface ExternalPlace {
  location: string;
  offset: number;
}

export interface EncodeOptions {
  weights?: Weights;
  /** Parameters to declare as inputs. */
  fed?: ReadonlySet<Tensor>;
  /** Keeps a large weight outside the model, whose size protobuf limits to 2 GB. */
  store?: (bytes: Uint8Array) => ExternalPlace;
  metadata?: Readonly<Record<string, string>>;
  /** Makes the first output an empty sequence, for `fillerOf`. */
  stop?: boolean;
}

/** A tensor's name in the ONNX model. */
export function nameOf({ origin, id }: Tensor): string {
  return "name" in origin ? origin.name : `%${id}`;
}

/** Writes a plan as an ONNX model. */
export function encodeModel(plan: Plan, options: EncodeOptions = {}): Uint8Array {
  const { weights, fed, store, metadata = {}, stop } = options;
  const isInput = (tensor: Tensor): boolean => tensor.origin.kind === "input" || !!fed?.has(tensor);
  const initializer = plan.tensors.flatMap((tensor) => {
    if (tensor.origin.kind === "mapped") {
      const { path, offset } = tensor.origin;
      return [encodeExternal(tensor, { location: basename(path), offset })];
    }
    const data = isInput(tensor) ? undefined : dataOf(tensor, weights);
    return data ? [encodeWeight(tensor, bytesOf(data), store)] : [];
  });
  const node = encodeNodes(plan);
  const output = [...plan.outputs].map(([name, tensor]) => encodeType(name, tensor, false));
  if (stop) {
    node.push({ opType: "SequenceEmpty", output: [STOP] });
    const elemType = {
      value: { case: "tensorType" as const, value: { elemType: TYPE_CODES.float32 } },
    };
    output.unshift({ name: STOP, type: { value: { case: "sequenceType", value: { elemType } } } });
  }
  const domains = new Set(node.map(({ domain }) => domain ?? "")).add("");
  const model = create(ModelProtoSchema, {
    irVersion: IR_VERSION,
    producerName: "@chalkmark/onnx-grad",
    opsetImport: [...domains].map((domain) => ({ domain, version: domain === "" ? OPSET : 1n })),
    metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
    graph: {
      name: "graph",
      node,
      initializer,
      input: plan.tensors.filter(isInput).map((tensor) => encodeType(nameOf(tensor), tensor, true)),
      output,
    },
  });
  return toBinary(ModelProtoSchema, model);
}

function encodeNodes({
  tensors,
  outputs,
  resolve,
}: Plan): MessageInitShape<typeof NodeProtoSchema>[] {
  const taken = new Set(tensors.map(nameOf));
  const names = new Map<Tensor, string>();
  const copies: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const name = (tensor: Tensor): string => names.get(tensor) ?? nameOf(tensor);
  for (const [output, tensor] of outputs) {
    if (taken.has(output))
      throw graphError(output, "an output cannot share its name with an input or a weight");
    if (tensor.origin.kind === "node" && !names.has(tensor)) names.set(tensor, output);
    else copies.push({ opType: "Identity", input: [name(tensor)], output: [output] });
  }
  const results = new Map<Node, string[]>();
  for (const tensor of tensors) {
    if (tensor.origin.kind !== "node") continue;
    const list = results.get(tensor.origin.node) ?? [];
    list[tensor.origin.output] = name(tensor);
    results.set(tensor.origin.node, list);
  }
  const nodes = [...results].map(([{ op, domain, inputs, attributes }, list], index) => ({
    name: `${op}_${index}`,
    opType: op,
    domain,
    input: inputs.map((input) => name(resolve(input))),
    output: Array.from(list, (result, place) => result ?? `%unused.${index}.${place}`),
    attribute: Object.entries(attributes).map(([key, value]) => encodeAttribute(key, value)),
  }));
  return [...nodes, ...copies];
}

function encodeAttribute(
  name: string,
  value: Attribute,
): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === "string")
    return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  if ("float" in value) return { name, type: AttributeType.FLOAT, f: value.float };
  return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
}

function encodeWeight(
  tensor: Tensor,
  bytes: Uint8Array,
  store: EncodeOptions["store"],
): MessageInitShape<typeof TensorProtoSchema> {
  if (store && bytes.length > LARGEST_INLINE_BYTES) return encodeExternal(tensor, store(bytes));
  return { ...headerOf(tensor), rawData: bytes as Uint8Array<ArrayBuffer> };
}

function encodeExternal(
  tensor: Tensor,
  place: ExternalPlace,
): MessageInitShape<typeof TensorProtoSchema> {
  const length = Number(productOf(tensor.shape)) * ELEMENT_BYTES[tensor.dtype];
  return {
    ...headerOf(tensor),
    dataLocation: TensorProto_DataLocation.EXTERNAL,
    externalData: Object.entries({ ...place, length }).map(([key, value]) => ({
      key,
      value: String(value),
    })),
  };
}

function headerOf(tensor: Tensor): { name: string; dataType: number; dims: bigint[] } {
  return {
    name: nameOf(tensor),
    dataType: TYPE_CODES[tensor.dtype],
    dims: tensor.shape.map(BigInt),
  };
}

/** An output's named sizes are left open: the runtime would trust a name when it reuses buffers. */
function encodeType(
  name: string,
  { dtype, shape }: Tensor,
  keepNames: boolean,
): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => {
    if (typeof size === "number")
      return { value: { case: "dimValue" as const, value: BigInt(size) } };
    return keepNames ? { value: { case: "dimParam" as const, value: size } } : {};
  });
  return {
    name,
    type: { value: { case: "tensorType", value: { elemType: TYPE_CODES[dtype], shape: { dim } } } },
  };
}
