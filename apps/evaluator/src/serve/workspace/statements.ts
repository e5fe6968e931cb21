export type Value = string | number | Buffer;

/** Runs SQL, with a value for each `?`. */
export interface Statements {
  all<Row>(sql: string, ...values: Value[]): Row[];
  run(sql: string, ...values: Value[]): void;
}
