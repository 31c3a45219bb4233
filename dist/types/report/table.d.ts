/** An outcome, and the reason that `explain` prints for it. */
export interface Decision<Outcome = unknown> {
    readonly name: string;
    readonly outcome: Outcome;
}
export interface Row<Input, Outcome, Example = string> extends Decision<Outcome> {
    when(input: Input): boolean;
    /** Texts that this row decides. A test checks that, and that one of them is read otherwise without the row. */
    readonly examples: readonly Example[];
}
/** One question that the reader asks. The first row that holds answers it. */
export interface Table<Input, Outcome, Example = string> {
    rows: readonly Row<Input, Outcome, Example>[];
    readonly otherwise: Decision<Outcome>;
}
export declare function decide<Input, Outcome>({ rows, otherwise }: Table<Input, Outcome, unknown>, input: Input): Decision<Outcome>;
