/** An outcome, and the reason that `explain` prints for it. */
export interface Decision<Outcome = unknown> {
  readonly name: string;
  readonly outcome: Outcome;
}

export interface Row<Signs, Outcome, Example = string> extends Decision<Outcome> {
  when(signs: Signs): boolean;
  /** Texts that this row decides. A test checks that, and that one of them is read otherwise without the row. */
  readonly examples: readonly Example[];
}

/** One question that the reader asks. The first row that holds answers it. */
export interface Table<Signs, Outcome, Example = string> {
  rows: readonly Row<Signs, Outcome, Example>[];
  readonly otherwise: Decision<Outcome>;
}

export function decide<Signs, Outcome>(
  { rows, otherwise }: Table<Signs, Outcome, unknown>,
  signs: Signs,
): Decision<Outcome> {
  for (const row of rows) if (row.when(signs)) return row;
  return otherwise;
}
