// The parts that we use of two libraries that come without types.
declare module "word-exists" {
  export default function wordExists(word: string): boolean;
}

declare module "js-quantities" {
  interface Quantity {
    scalar: number;
    isCompatible(other: Quantity): boolean;
    to(unit: string): Quantity;
  }
  const Qty: {
    (value: number, unit: string): Quantity;
    parse(text: string): Quantity | null;
  };
  export default Qty;
}
