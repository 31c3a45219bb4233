/** What the items under a heading or a lead-in are said to be. What is `released` came with some version, perhaps a dependency's. */
export type Listed = 'added' | 'changed' | 'removed' | 'released';
/** A sentence's place in its document, as far as it bears on its subjects. */
export interface Setting {
    isItem: boolean;
    /** It stands under another item, and so speaks of a part of the change. */
    isNested: boolean;
    /** A ticked box whose words a template supplied. */
    isForm: boolean;
    listed?: Listed;
    saysAlready: boolean;
}
