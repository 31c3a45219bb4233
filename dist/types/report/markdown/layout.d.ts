/** A heading, paragraph, list item or table row. */
export interface Unit {
    kind: 'heading' | 'paragraph' | 'item' | 'row';
    line: number;
    /** Inline Markdown; a row's cells are in `cells`. */
    source: string;
    /** A heading's level, or how many lists an item is inside. */
    depth: number;
    list?: number;
    cells?: string[];
    header?: string[];
}
export interface Layout {
    /** The author's lines. Quoted and hidden lines, and fence markers, are blank. */
    lines: string[];
    /** For each line of code, the line on which its block starts; else 0. */
    codeBlocks: Int32Array;
    /** The lines of block quotes, by number. */
    quoted: Map<number, string>;
    /** The lines of `> [!NOTE]` and its like. They claim nothing, but they are the author's own words. */
    alerts: string[];
    /** What its `suggestion` fences hold. With those a reviewer proposes a change. */
    suggestions: string[];
    units: Unit[];
    comments: string[];
}
export declare function layOut(text: string): Layout;
