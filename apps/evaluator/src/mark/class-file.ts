export {
  type ClassFile,
  classFileOf,
  type PlacedAnswer,
  unclearMarks,
} from "@chalkmark/marking/node";
