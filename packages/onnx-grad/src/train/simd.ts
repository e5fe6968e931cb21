/*
 * Compiles elementwise float32 formulas to WebAssembly SIMD. Arrays pass through its memory in
 * chunks that fit the CPU's cache, so they can be of any size and need not live there.
 */

/** The most elements that a kernel takes at once. */
export const CHUNK = 4096;

/** Instructions that leave four floats on the stack, or a statement. */
export type Code = readonly number[];

/** A chunk of the kernels' memory. */
export interface Register {
  data: Float32Array;
  /** The current elements. */
  value: Code;
  /** The first element, for every place: a scalar argument. */
  scalar: Code;
  set(value: Code): Code;
}

/** Runs its statements on the first `length` elements, rounded up to a multiple of 4. */
export type Kernel = (length: number) => void;

/** A memory to hold registers, and a compiler of kernels that work on them. */
export interface Workspace {
  register(): Register;
  compile(...statements: Code[]): Kernel;
}

/** Node's types do not declare WebAssembly. */
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { run(bytes: number): void } };
};

const PAGES = 4;
const OP = {
  loop: 0x03,
  end: 0x0b,
  branchIf: 0x0d,
  get: 0x20,
  set: 0x21,
  integer: 0x41,
  float: 0x43,
  subtract: 0x6b,
};
const SIMD = {
  load: 0x00,
  loadSplat: 0x09,
  store: 0x0b,
  splat: 0x13,
  sqrt: 0xe3,
  add: 0xe4,
  sub: 0xe5,
  mul: 0xe6,
  div: 0xe7,
};
const SECTION = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const TYPE = { none: 0x40, function: 0x60, int32: 0x7f };
const KIND = { function: 0, memory: 2 };
const MAGIC_AND_VERSION: Code = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** The function's only variable: the byte offset of the current elements. */
const OFFSET: Code = [OP.get, 0];

export const add = (a: Code, b: Code): Code => [...a, ...b, ...simd(SIMD.add)];
export const sub = (a: Code, b: Code): Code => [...a, ...b, ...simd(SIMD.sub)];
export const mul = (a: Code, b: Code): Code => [...a, ...b, ...simd(SIMD.mul)];
export const div = (a: Code, b: Code): Code => [...a, ...b, ...simd(SIMD.div)];
export const sqrt = (a: Code): Code => [...a, ...simd(SIMD.sqrt)];

export function constant(value: number): Code {
  return [OP.float, ...new Uint8Array(Float32Array.of(value).buffer), ...simd(SIMD.splat)];
}

export function createWorkspace(): Workspace {
  const memory = new WebAssembly.Memory({ initial: PAGES });
  let free = 0;
  return {
    register(): Register {
      const data = new Float32Array(memory.buffer, free, CHUNK);
      const address = [2, ...leb128(free)]; // Aligned to 2² bytes.
      // The gap keeps registers off each other's cache lines.
      free += data.byteLength + 320;
      return {
        data,
        value: [...OFFSET, ...simd(SIMD.load), ...address],
        scalar: [OP.integer, 0, ...simd(SIMD.loadSplat), ...address],
        set: (value: Code): Code => [...OFFSET, ...value, ...simd(SIMD.store), ...address],
      };
    },
    compile(...statements: Code[]): Kernel {
      const module = new WebAssembly.Module(moduleOf(statements.flat()));
      const { run } = new WebAssembly.Instance(module, { host: { memory } }).exports;
      return (length: number): void => {
        if (length > 0) run(Math.ceil(length / 4) * 16);
      };
    },
  };
}

/** `run(offset) { do { offset -= 16; body } while (offset) }`, on an imported memory. */
function moduleOf(body: Code): Uint8Array {
  const stepBack = [...OFFSET, OP.integer, 16, OP.subtract, OP.set, 0];
  const loop = [OP.loop, TYPE.none, ...stepBack, ...body, ...OFFSET, OP.branchIf, 0, OP.end];
  return Uint8Array.from([
    ...MAGIC_AND_VERSION,
    ...sectionOfOne(SECTION.type, [TYPE.function, ...sized([TYPE.int32]), ...sized([])]),
    ...sectionOfOne(SECTION.import, [...text("host"), ...text("memory"), KIND.memory, 0, PAGES]),
    ...sectionOfOne(SECTION.function, [0]),
    ...sectionOfOne(SECTION.export, [...text("run"), KIND.function, 0]),
    ...sectionOfOne(SECTION.code, sized([...sized([]), ...loop, OP.end])),
  ]);
}

function sectionOfOne(id: number, entry: Code): Code {
  return [id, ...sized([1, ...entry])];
}

function simd(opcode: number): Code {
  return [0xfd, ...leb128(opcode)];
}

function text(name: string): Code {
  return sized([...new TextEncoder().encode(name)]);
}

function sized(bytes: Code): Code {
  return [...leb128(bytes.length), ...bytes];
}

function leb128(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}
