import { parseReport } from '../../report/parse.js';
import type { Commit } from '../../repository/repository.js';
import { count, excerpt, quote, short } from '../../text/quote.js';
import { maskSecrets } from '../../text/secrets.js';

const MAX_SUBJECT_LENGTH = 72;
const MAX_NOTE_LENGTH = 200;

/** Markup that would hide the rest of the handoff, or start a block of its own. */
const DISRUPTIVE = /<[!/]|<(?:pre|blockquote|s|del|strike)\b|~~|^(?:[>#|]|```|\[.\])/i;

/** Masks secrets, then cuts each hash to six digits so that it is no citation. The other order would miss hex secrets. */
export const withoutHashes = (text: string): string =>
  maskSecrets(text).replace(/\b([\da-f]{6})[\da-f]{1,58}\b/gi, '$1…');

/** Formats a commit for Completed. A subject that would read as a further claim is quoted as code. */
export function completedItem({ sha, subject }: Commit): string {
  const text = excerpt(withoutHashes(subject), MAX_SUBJECT_LENGTH);
  const plain = `${text} (${short(sha)})`;
  const [claim, another] = parseReport(`## Completed\n- ${plain}`).claims;
  const isInert =
    claim?.kind === 'work' &&
    !another &&
    claim.subjects.every(({ certainty }) => certainty === 'unlikely') &&
    claim.scopes[0]?.length === 1 &&
    !DISRUPTIVE.test(text);
  return isInert || text === '' ? plain.trim() : `Commit ${short(sha)}, ${quote(text, MAX_SUBJECT_LENGTH)}`;
}

/** The newest commits a line each, oldest first, after one line for all the others. `commits` is newest first. */
export function completedItems(commits: readonly Commit[], items: readonly string[], shown: number): string[] {
  const [newest, oldest] = [commits[shown], commits.at(-1)];
  if (!newest || !oldest || newest === oldest) return items.slice(0, shown + 1).reverse();
  return [
    `${count(commits.length - shown, 'earlier commit')} (${short(oldest.sha)}..${short(newest.sha)})`,
    ...items.slice(0, shown).reverse(),
  ];
}

/** Enough backticks to hold the text as code. */
const fenceFor = (text: string, least: number): string =>
  '`'.repeat(Math.max(least, ...[...text.matchAll(/`+/g)].map(([run]) => run.length + 1)));

/** A plan or a decision, exactly as it was given. Where it would read as a claim or as markup, it is set as a quotation. */
export function openItem(text: string): string {
  const lines = text.trim().split(/\r*\n|\r/);
  const [line = ''] = lines;
  const isDisruptive = DISRUPTIVE.test(line.replace(/`[^`]+`/g, 'code'));
  if (lines.length > 1) return [fenceFor(text, 3), ...lines, fenceFor(text, 3)].map((each) => `> ${each}`).join('\n  ');
  if (isDisruptive) return `> ${fenceFor(line, 1)} ${line} ${fenceFor(line, 1)}`;
  const { claims, evidence } = parseReport(`## Next\n- ${line}`);
  return claims.length === 0 && evidence.length === 0 ? line : `> ${line}`;
}

/** Formats a note as an item, shortened and with secrets masked, since it was not written to be committed. */
export const noteItem = (text: string): string => openItem(excerpt(text, MAX_NOTE_LENGTH));

/** Whether an item is this note. Making the note's item takes a parse, so the text is compared first. */
export const showsNote = (item: string, text: string): boolean =>
  item.includes(excerpt(text, MAX_NOTE_LENGTH)) && item === noteItem(text);
