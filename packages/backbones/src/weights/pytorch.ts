import { isChalkmarkError, messageOf } from "@chalkmark/internal";
import { damagedWeights } from "../errors.ts";
import { asNode, type Pickled, unpickle } from "./pickle.ts";
import {
  type ByteSource,
  type Checkpoint,
  ELEMENT_BYTES,
  elementCount,
  extent,
  withFile,
} from "./stored-tensor.ts";
import { indexZip, type Span } from "./zip-index.ts";

const LEGACY_MAGIC: number = Number(0x1950a86a20f9469cfc6cn);
const MAX_PICKLE_BYTES: number = 2 ** 24;

const STORAGE_TYPES: ReadonlyMap<unknown, string> = new Map([
  ["torch.DoubleStorage", "F64"],
  ["torch.FloatStorage", "F32"],
  ["torch.HalfStorage", "F16"],
  ["torch.BFloat16Storage", "BF16"],
  ["torch.LongStorage", "I64"],
  ["torch.IntStorage", "I32"],
  ["torch.ShortStorage", "I16"],
  ["torch.CharStorage", "I8"],
  ["torch.ByteStorage", "U8"],
  ["torch.BoolStorage", "BOOL"],
]);

/** A tensor as PyTorch stores it: a view, in elements, of a storage that others may share. */
interface View {
  storage: string;
  type: string;
  elementBytes: number;
  start: number;
  shape: number[];
  strides: number[];
}

interface Contents {
  views: Map<string, View>;
  storages: Map<string, Span>;
}

/** Lists the tensors of a state dictionary from `torch.save`, in its zip or its older format. */
export async function indexPytorch(path: string): Promise<Checkpoint> {
  try {
    const zipped = withFile(path, (file) => file.read(0, 2).toString() === "PK");
    const entries = zipped && (await indexZip(path));
    return withFile(path, (file) =>
      locate(entries ? zipContents(file, entries) : legacyContents(file), path, file.size),
    );
  } catch (error) {
    throw isChalkmarkError(error) ? error : damagedWeights(path, messageOf(error));
  }
}

/** `<folder>/data.pkl` describes the tensors, and `<folder>/data/<key>` is each storage. */
function zipContents(file: ByteSource, entries: ReadonlyMap<string, Span>): Contents {
  const storages = new Map<string, Span>();
  let views: Map<string, View> | undefined;
  for (const [name, span] of entries) {
    const [, entry, key] = name.split("/");
    const read = (): Buffer => file.read(span.offset, Math.min(span.length, MAX_PICKLE_BYTES));
    if (entry === "data") storages.set(key, span);
    else if (entry === "data.pkl") views = viewsOf(unpickle(read()).value);
    else if (entry === "byteorder" && read().toString() === "big")
      throw new Error("it is big-endian");
  }
  if (!views) throw new Error("it is a zip with no data.pkl");
  return { views, storages };
}

/** Five pickles (magic, version, platform, tensors, storage keys), then each storage's length and bytes. */
function legacyContents(file: ByteSource): Contents {
  const head = file.read(0, Math.min(file.size, MAX_PICKLE_BYTES));
  const magic = head[0] === 0x80 ? unpickle(head) : undefined;
  if (magic?.value !== LEGACY_MAGIC) throw new Error("it is not a PyTorch checkpoint");
  const tensors = unpickle(head, unpickle(head, unpickle(head, magic.end).end).end);
  const keys = unpickle(head, tensors.end);
  const views = viewsOf(tensors.value);
  const sizes = new Map<Pickled, number>(
    Array.from(views.values(), (view) => [view.storage, view.elementBytes]),
  );
  const storages = new Map<string, Span>();
  let at = keys.end;
  for (const key of Array.isArray(keys.value) ? keys.value : []) {
    const elementBytes = sizes.get(key);
    if (!elementBytes) throw new Error("it lists a storage that no tensor uses");
    const length = Number(file.read(at, 8).readBigUInt64LE()) * elementBytes;
    storages.set(String(key), { offset: at + 8, length });
    at += 8 + length;
  }
  return { views, storages };
}

function viewsOf(state: Pickled): Map<string, View> {
  const items = asNode(state, "dict")?.items;
  if (!items) throw new Error("it holds something other than a dictionary of tensors");
  const views = new Map<string, View>();
  for (const [name, value] of items) {
    if (typeof name === "string" && asNode(value, "call")) views.set(name, viewOf(name, value));
  }
  return views;
}

function viewOf(name: string, value: Pickled): View {
  let call = asNode(value, "call");
  if (call?.name === "torch._utils._rebuild_parameter") call = asNode(call.args[0], "call");
  if (!call || !/^torch\._utils\._rebuild_tensor(_v2)?$/.test(call.name)) {
    throw new Error(`${name} is not a tensor but a call of ${call?.name}, and code is never run`);
  }
  const [reference, start, shape, strides] = call.args;
  const id = asNode(reference, "reference")?.id;
  const [, storageClass, storage] = Array.isArray(id) ? id : [];
  const type = STORAGE_TYPES.get(asNode(storageClass, "name")?.name) ?? "";
  const elementBytes = ELEMENT_BYTES.get(type);
  const laidOut = isCount(start) && areCounts(shape) && areCounts(strides);
  if (!elementBytes || typeof storage !== "string" || !laidOut || shape.length !== strides.length) {
    throw new Error(`the description of ${name} is malformed`);
  }
  return { storage, type, elementBytes, start, shape, strides };
}

function locate({ views, storages }: Contents, path: string, fileSize: number): Checkpoint {
  const checkpoint: Checkpoint = new Map();
  for (const [name, view] of views) {
    const { type, shape, strides, start, elementBytes } = view;
    const span = storages.get(view.storage);
    const end = (start + Math.max(extent(view), elementCount(shape))) * elementBytes;
    if (!span || !(end <= span.length && span.offset + end <= fileSize)) {
      throw new Error(`the values of ${name} are missing or cut short`);
    }
    const packed = shape.every(
      (size, axis) => size === 1 || strides[axis] === elementCount(shape.slice(axis + 1)),
    );
    const offset = span.offset + start * elementBytes;
    checkpoint.set(name, { path, type, shape, offset, strides: packed ? undefined : strides });
  }
  return checkpoint;
}

function isCount(value: Pickled): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function areCounts(value: Pickled): value is number[] {
  return Array.isArray(value) && value.length <= 8 && value.every(isCount);
}
