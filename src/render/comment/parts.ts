import type { Source } from '../../history/types.js';
import type { Finding } from '../../judge/result.js';
import { count, quote } from '../../text/quote.js';
import { kindName } from '../wording.js';

/** Blocks of Markdown, to be set apart by blank lines. */
export type Blocks = string[];

export const folded = (title: string, blocks: readonly string[]): Blocks =>
  blocks.length > 0 ? [`<details><summary>${title}</summary>`, ...blocks, '</details>'] : [];

export const list = (items: readonly string[]): Blocks =>
  items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];

export const more = (amount: number, noun: string): Blocks =>
  amount > 0 ? [`… and ${count(amount, `more ${noun}`)}, listed in the JSON result.`] : [];

export const link = (label: string, url: string | undefined): string =>
  url ? `[${label}](${url.replace(/[()\s|<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})` : label;

export const sourceLink = (source: Source): string =>
  link(source.path ? quote(source.path, 120) : kindName(source), source.url);

const MAX_PATH_LENGTH = 40;

export function placeLink({ path, line, isRemoved, url }: NonNullable<Finding['place']>): string {
  // A long path would push the claim out of sight, and the link has all of it.
  const end = url && path.length > MAX_PATH_LENGTH ? path.replace(/^.*\//, '…/') : path;
  const name = quote(line && !isRemoved ? `${end}#L${line}` : end, 160);
  return `${link(name, url)}${isRemoved ? ' (removed)' : ''}`;
}

/** Escapes a table cell. A pipe ends it even inside a code span, and a backslash before it would undo the escape. */
const cell = (text: string): string => text.replace(/\\*\|/g, '\\|');

export const table = (header: readonly string[], rows: readonly (readonly string[])[]): Blocks =>
  rows.length > 0
    ? [[header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n')]
    : [];

/** How many lines show without a click. */
export function visibleLines(blocks: readonly string[]): number {
  let isFolded = false;
  return blocks.reduce((lines, block) => {
    const counts = !isFolded;
    if (/^<\/?details>/.test(block)) isFolded = block !== '</details>';
    return lines + (counts ? block.split('\n').filter(Boolean).length : 0);
  }, 0);
}
