/** A field of a protocol buffer: a number if it is a varint, or else its bytes. */
export type Field = number | Buffer;

const WIRE = { varint: 0, fixed64: 1, bytes: 2, fixed32: 5 } as const;
const LONGEST_VARINT = 10;

/** The fields of one message by their numbers, each with all its values in order. */
export function readMessage(bytes: Buffer): Map<number, Field[]> {
  let at = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let index = 0; index < LONGEST_VARINT && at < bytes.length; index++) {
      const byte = bytes[at++];
      value += (byte & 0x7f) * 128 ** index;
      if (byte < 0x80) return value;
    }
    throw new Error("a number in it has no end");
  };
  const readBytes = (length: number): Buffer => {
    if (at + length > bytes.length) throw new Error("it is cut short");
    at += length;
    return bytes.subarray(at - length, at);
  };
  const readField = (wire: number): Field => {
    if (wire === WIRE.varint) return readVarint();
    if (wire === WIRE.bytes) return readBytes(readVarint());
    if (wire === WIRE.fixed32) return readBytes(4);
    if (wire === WIRE.fixed64) return readBytes(8);
    throw new Error("it is not a protocol buffer");
  };

  const fields = new Map<number, Field[]>();
  while (at < bytes.length) {
    const tag = readVarint();
    const number = Math.floor(tag / 8);
    const values = fields.get(number) ?? [];
    values.push(readField(tag % 8));
    fields.set(number, values);
  }
  return fields;
}

/** The bytes of a field; none if it is absent. */
export function asBytes(field: Field | undefined): Buffer {
  if (typeof field === "number") throw new Error("it has a number where bytes belong");
  return field ?? Buffer.alloc(0);
}
