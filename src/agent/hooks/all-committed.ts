import type { Checkout } from '../../git/checkout.js';
import { count, listed, quote } from '../../text/quote.js';

const ALL = `(?:everything|all(?: of)?(?: the| my| our| these| local)? (?:changes|work|edits|files|modifications)|all of it|it(?: is|['’]s) all)`;
const FILLER = String.raw`(?:['’]s|[, ]+(?:is|are|has|have|was|were|been|now|and|done|complete|[a-z]+ly|(?:stag|sav|test|finish|implement)ed)\b){0,8}`;
/** What follows narrows it, as in "everything under src". */
const NARROWED = String.raw`(?! (?:else|for|in|under|from|related|needed|required|that|which|you|we|I)\b)`;
const SAYS_ALL_COMMITTED = new RegExp(
  [
    String.raw`\b${ALL}${FILLER} (?:committed|pushed|checked in)\b`,
    String.raw`^\W{0,4}(?:done\W{1,4})?all (?:committed|pushed)\b`,
    String.raw`\b(?:committed|pushed) ${ALL}\b${NARROWED}`,
    String.raw`\b(?:work(?:ing)? ?(?:tree|directory|copy)|the tree|checkout|git status)(?: is|['’]s|:)? (?:now )?clean\b`,
    String.raw`\b(?:no uncommitted|nothing (?:is |remains )?(?:left )?(?:uncommitted|to commit))\b`,
  ].join('|'),
  'i',
);
/** A question, a condition, a denial, an exception, or a word on how things stood earlier. */
const IS_NOT_ASSERTED =
  /\?\W*$|\b(?:if|once|when|until|unless|before|after|whether|ensure|sure|should|will|must|not|never|almost|nearly|earlier|initially|start(?:ed)?|there (?:was|were)|had|except|apart from|aside from|other than|besides)\b|n['’]t\b/i;
const ADMITS_LEFTOVERS =
  /(?<!\b(?:no|nothing|nothing is|nothing left|nothing is left|nothing remains) )\b(?:uncommitted|unstaged)\b|(?:\bnot|n['’]t) (?:yet |been )?commit|\b(?:still|remains?) modified\b|\bpre-?existing (?:\w+ )?(?:change|edit|modif)/i;

/** Whether a message says that the checkout holds no uncommitted work, and makes no exception. */
export function saysAllCommitted(prose: readonly string[]): boolean {
  const sentences = prose.flatMap((line) => line.replace(/[*`]/g, '').split(/(?<=[.!?;]) /));
  const asserts = (sentence: string): boolean => SAYS_ALL_COMMITTED.test(sentence) && !IS_NOT_ASSERTED.test(sentence);
  return sentences.some(asserts) && !sentences.some((sentence) => ADMITS_LEFTOVERS.test(sentence));
}

/** Why that is false, if it is. Untracked files are often nobody's work, so they do not count. */
export async function objectionToAllCommitted({ git }: Checkout): Promise<string | undefined> {
  const { files } = await git.call((client) => client.status(['--untracked-files=no', '--ignore-submodules=dirty']));
  if (files.length === 0) return undefined;
  const names = listed(files.map(({ path }) => quote(path)));
  return `The message says that nothing is uncommitted, but the checkout has changes to ${count(files.length, 'file')}: ${names}.`;
}
