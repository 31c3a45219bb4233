import type { Finding } from '../../judge/result.js';
import type { Source } from '../../resolve/types.js';
/** Blocks of Markdown, to be set apart by blank lines. */
export type Blocks = string[];
export declare const folded: (title: string, blocks: readonly string[]) => Blocks;
export declare const list: (items: readonly string[]) => Blocks;
export declare const more: (amount: number, noun: string) => Blocks;
export declare const link: (label: string, url: string | undefined) => string;
export declare const sourceLink: (source: Source) => string;
export declare function placeLink({ path, line, isRemoved, url }: NonNullable<Finding['place']>): string;
export declare const table: (header: readonly string[], rows: readonly (readonly string[])[]) => Blocks;
/** How many lines show without a click. */
export declare function visibleLines(blocks: readonly string[]): number;
