import type { Commit } from '../../git/objects.js';
import { parseReport } from '../../report/parse.js';
import { count, excerpt, quote, short } from '../../text/quote.js';

const LONGEST_SUBJECT = 72;
const LONGEST_ITEM = 10_000;

/** Markup that would hide the rest of the handoff, or start a block of its own. */
const DISRUPTIVE = /<[!/]|<(?:pre|blockquote|s|del|strike)\b|~~|^(?:[>#|]|```|\[.\])/i;

/** Six digits are too few to be a citation. */
const withoutHashes = (text: string): string => text.replace(/\b([\da-f]{6})[\da-f]{1,58}\b/gi, '$1…');

/** A commit's subject is not the agent's claim, so it is shown as code where it would read as more than the commit. */
export function completedItem({ sha, subject }: Commit): string {
  const text = excerpt(withoutHashes(subject), LONGEST_SUBJECT);
  const plain = `${text} (${short(sha)})`;
  const [claim, another] = parseReport(`## Completed\n- ${plain}`).claims;
  const isInert =
    claim?.kind === 'work' &&
    !another &&
    claim.paths.length === 0 &&
    claim.scopes[0]?.length === 1 &&
    !DISRUPTIVE.test(text);
  return isInert || text === '' ? plain.trim() : `Commit ${short(sha)}, ${quote(text, LONGEST_SUBJECT)}`;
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

/** A plan or a note on one line, with credentials masked. It is shown as code where it would read as a claim. */
export function openItem(text: string, limit = LONGEST_ITEM): string {
  const line = excerpt(text, limit);
  const { claims, evidence } = parseReport(`## Next\n- ${line}`);
  return claims.length === 0 && evidence.length === 0 && !DISRUPTIVE.test(line.replace(/`[^`]+`/g, 'code'))
    ? line
    : `Note: ${quote(line.replace(/^\$ /, ''), limit)}`;
}
