/*
 * Python's pickle format, read as data. Nothing is imported or called: a name, a call and a
 * reference to outside data each become an inert node, and the caller looks for those it knows.
 */

export type Pickled = null | boolean | number | string | Pickled[] | PickledNode;

export type PickledNode =
  | { kind: "dict"; items: Map<Pickled, Pickled> }
  | { kind: "name"; name: string }
  | { kind: "call"; name: string; args: Pickled[] }
  | { kind: "reference"; id: Pickled };

const STOP = ".";

/** The pickle that starts at `start`, and where it ends. Throws a plain error on bad bytes. */
export function unpickle(bytes: Buffer, start: number = 0): { value: Pickled; end: number } {
  const machine = new Machine(bytes, start);
  for (let code = machine.code(); code !== STOP; code = machine.code()) machine.step(code);
  return { value: machine.pop(), end: machine.position };
}

/** The value as a node of the given kind, if it is one. */
export function asNode<Kind extends PickledNode["kind"]>(
  value: Pickled | undefined,
  kind: Kind,
): Extract<PickledNode, { kind: Kind }> | undefined {
  const matches = typeof value === "object" && value && "kind" in value && value.kind === kind;
  return matches ? (value as Extract<PickledNode, { kind: Kind }>) : undefined;
}

class Machine {
  position: number;
  private readonly bytes: Buffer;
  private readonly stack: Pickled[] = [];
  private readonly marks: number[] = [];
  private readonly memo: Map<number, Pickled> = new Map();

  constructor(bytes: Buffer, start: number) {
    this.bytes = bytes;
    this.position = start;
  }

  code(): string {
    return String.fromCharCode(this.take(1)[0]);
  }

  step(code: string): void {
    const value = this.scalar(code) ?? this.compound(code);
    if (value !== undefined) this.stack.push(value);
    else if (code === "N") this.stack.push(null);
    else this.update(code);
  }

  pop(): Pickled {
    return this.popMany(1)[0];
  }

  private scalar(code: string): Pickled | undefined {
    switch (code) {
      case "\x88": // NEWTRUE
      case "\x89": // NEWFALSE
        return code === "\x88";
      case "K": // BININT1
        return this.unsigned(1);
      case "M": // BININT2
        return this.unsigned(2);
      case "J": // BININT
        return this.take(4).readInt32LE();
      case "\x8a": // LONG1
        return signed(this.take(this.unsigned(1)));
      case "G": // BINFLOAT
        return this.take(8).readDoubleBE();
      case "X": // BINUNICODE
      case "T": // BINSTRING
        return this.take(this.unsigned(4)).toString();
      case "\x8c": // SHORT_BINUNICODE
      case "U": // SHORT_BINSTRING
        return this.take(this.unsigned(1)).toString();
      default:
        return undefined;
    }
  }

  private compound(code: string): Pickled | undefined {
    switch (code) {
      case "}": // EMPTY_DICT
        return { kind: "dict", items: new Map() };
      case "]": // EMPTY_LIST
      case ")": // EMPTY_TUPLE
        return [];
      case "t": // TUPLE
        return this.popToMark();
      case "\x85": // TUPLE1
      case "\x86": // TUPLE2
      case "\x87": // TUPLE3
        return this.popMany(code.charCodeAt(0) - 0x84);
      case "c": // GLOBAL
        return { kind: "name", name: `${this.line()}.${this.line()}` };
      case "\x93": // STACK_GLOBAL
        return { kind: "name", name: this.popMany(2).filter(isText).join(".") };
      case "R": // REDUCE
      case "\x81": // NEWOBJ
        return call(this.popMany(2));
      case "Q": // BINPERSID
        return { kind: "reference", id: this.pop() };
      case "h": // BINGET
      case "j": // LONG_BINGET
        return this.memo.get(this.unsigned(code === "h" ? 1 : 4)) ?? null;
      default:
        return undefined;
    }
  }

  private update(code: string): void {
    switch (code) {
      case "\x80": // PROTO
      case "\x95": // FRAME
        this.take(code === "\x80" ? 1 : 8);
        break;
      case "(": // MARK
        this.marks.push(this.stack.length);
        break;
      case "q": // BINPUT
      case "r": // LONG_BINPUT
        this.memo.set(this.unsigned(code === "q" ? 1 : 4), this.stack.at(-1) ?? null);
        break;
      case "\x94": // MEMOIZE
        this.memo.set(this.memo.size, this.stack.at(-1) ?? null);
        break;
      case "a": // APPEND
      case "e": // APPENDS
        this.append(code === "a" ? this.popMany(1) : this.popToMark());
        break;
      case "s": // SETITEM
      case "u": // SETITEMS
        this.setItems(code === "s" ? this.popMany(2) : this.popToMark());
        break;
      case "b": // BUILD: an object's attributes, which hold no weights.
        this.pop();
        break;
      default:
        throw new Error(`its pickle has an unknown instruction at byte ${this.position - 1}`);
    }
  }

  private append(values: Pickled[]): void {
    const list = this.stack.at(-1);
    if (!Array.isArray(list)) throw new Error("its pickle appends to something that is no list");
    for (const value of values) list.push(value);
  }

  private setItems(pairs: Pickled[]): void {
    const dict = asNode(this.stack.at(-1), "dict");
    if (!dict) throw new Error("its pickle sets items of something that is no dictionary");
    for (let key = 0; key + 1 < pairs.length; key += 2) dict.items.set(pairs[key], pairs[key + 1]);
  }

  private popMany(count: number): Pickled[] {
    if (count < 0 || count > this.stack.length) throw new Error("its pickle lacks a value");
    return this.stack.splice(this.stack.length - count);
  }

  private popToMark(): Pickled[] {
    return this.popMany(this.stack.length - (this.marks.pop() ?? -1));
  }

  private take(length: number): Buffer {
    const end = this.position + length;
    if (length < 0 || end > this.bytes.length) throw new Error("its pickle is cut short");
    this.position = end;
    return this.bytes.subarray(end - length, end);
  }

  private unsigned(length: number): number {
    return this.take(length).readUIntLE(0, length);
  }

  private line(): string {
    const length = this.bytes.indexOf("\n", this.position) - this.position;
    return this.take(length < 0 ? -1 : length + 1).toString("utf8", 0, length);
  }
}

function call([callee, args]: Pickled[]): PickledNode {
  const name = asNode(callee, "name")?.name;
  if (!name || !Array.isArray(args)) throw new Error("its pickle has a malformed call");
  if (name === "collections.OrderedDict") return { kind: "dict", items: new Map() };
  return { kind: "call", name, args };
}

function signed(bytes: Buffer): number {
  const value = bytes.reduceRight((total, byte) => (total << 8n) | BigInt(byte), 0n);
  return Number(BigInt.asIntN(8 * bytes.length, value));
}

function isText(value: Pickled): value is string {
  return typeof value === "string";
}
