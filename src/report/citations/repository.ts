import { mentions, type Word } from '../vocabulary/lexicon.js';

/** Stands for another repository that the text does not name. */
export const UNNAMED_REPOSITORY = '?';

const COMMIT_LINK =
  /\/([\w.-]+\/[\w.-]+)(?:\/-)?\/(?:commits?|pull\/\d+\/(?:commits|changes|files)|compare)\/(?:[\da-f]+\.{2,3})?$/i;
const SHORTHAND = /(?:^|[^\w./-])([\w.-]+(?:\/[\w.-]+)?)@`?$/;
const REPOSITORY_LINK = /(?:github|gitlab)\.com[/:]([\w-]+\/[\w.-]*\w)(?![\w/-]|\.\w)/;
const NAMED = /`(?:[\w.-]+\/)?([\w.-]+)` (?:repo|repository)\b|\b(?:repo|repository) `(?:[\w.~/-]+\/)?([\w.-]+)`/i;
const FIELD = /^(?:\w+ )?repo(?:sitory)?: `?(?:https:\/\/[\w.-]+\/)?([\w-]+\/[\w.-]*?\w)(?:\.git)?`?\.?$/im;

/** What stands directly before a hash, as in `owner/name@` or a commit's address. Without a slash it is no repository. */
export const attachedOwner = (attached: string): string | undefined =>
  COMMIT_LINK.exec(attached)?.[1] ?? SHORTHAND.exec(attached)?.[1];

/** The repository that a heading, a parent item or a sentence speaks of, if it names one. */
export function repositoryNamedIn(text: string, words: readonly Word[]): string | undefined {
  const named = /repo/i.test(text) ? NAMED.exec(text) : null;
  const link = REPOSITORY_LINK.exec(text)?.[1];
  return link ?? named?.[1] ?? named?.[2] ?? (mentions(words, 'otherRepository') ? UNNAMED_REPOSITORY : undefined);
}

/** "Repository: `owner/name`" holds for the rest of its section. */
export const repositoryField = (text: string): string | undefined => FIELD.exec(text.slice(0, 1000))?.[1];
