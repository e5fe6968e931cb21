import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";

/** A field of a protocol buffer: a number if it is a varint or a float, or else its bytes. */
export type Field = number | Uint8Array;

/** The fields of one message by their numbers, each with all its values in order. */
export function readMessage(bytes: Uint8Array): Map<number, Field[]> {
  const reader = new BinaryReader(bytes);
  const fields = new Map<number, Field[]>();
  while (reader.pos < reader.len) {
    const [number, wire] = reader.tag();
    const values = fields.get(number) ?? [];
    if (wire === WireType.Varint) values.push(Number(reader.int64()));
    else if (wire === WireType.Bit32) values.push(reader.float());
    else
      values.push(wire === WireType.LengthDelimited ? reader.bytes() : reader.skip(wire, number));
    fields.set(number, values);
  }
  return fields;
}

/** The bytes of a field; none if it is absent. */
export function asBytes(field: Field | undefined): Buffer {
  if (typeof field === "number") throw new Error("it has a number where bytes belong");
  return Buffer.from(field ?? []);
}
