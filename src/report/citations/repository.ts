/** A placeholder for another repository that the text does not name. */
export const UNNAMED_REPOSITORY = '?';

const COMMIT_LINK =
  /\/([\w.-]+\/[\w.-]+)(?:\/-)?\/(?:commits?|pull\/\d+\/(?:commits|changes|files)|compare)\/(?:[\da-f]+\.{2,3})?$/i;
const SHORTHAND = /(?:^|[^\w./-])([\w.-]+(?:\/[\w.-]+)?)@`?$/;
const REPOSITORY_LINK = /(?:github|gitlab)\.com[/:]([\w-]+\/[\w.-]*\w)(?![\w/-]|\.\w)/;
const NAMED =
  /`(?:[\w.-]+\/)?([\w.-]+)` (?:repo|repository)\b(?! (?!in |at |as |is |has )[a-z])|\b(?:repo|repository):? `(?:[\w.~/-]+\/)?([\w.-]+)`/i;
/** "Infra repo: …" */
const LABELLED = /^(?!(?:this|the|main|our|my|current|git|local|remote|same) )([\w.-]+) repo(?:sitory)?:/i;
const FIELD = /^(?:\w+ )?repo(?:sitory)?: `?(?:https:\/\/[\w.-]+\/)?([\w-]+\/[\w.-]*?\w)(?:\.git)?`?\.?$/im;

/** What stands directly before a hash, as in `owner/name@` or a commit's address. Without a slash it is no repository. */
export const attachedOwner = (attached: string): string | undefined =>
  COMMIT_LINK.exec(attached)?.[1] ?? SHORTHAND.exec(attached)?.[1];

/** The repository that a heading, a parent item or a sentence speaks of. In "the `billing` repository lookup" it speaks of a lookup. */
export function repositoryNamedIn(text: string): string | undefined {
  const link = REPOSITORY_LINK.exec(text)?.[1];
  if (link || !/repo/i.test(text)) return link;
  const named = NAMED.exec(text);
  const isOther =
    /\b(?:sibling|other|another|separate|external|companion|upstream) repo(?:sitory)?\b(?! (?!in |at |as |is |has )[a-z])/i.test(
      text,
    );
  return named?.[1] ?? named?.[2] ?? (isOther ? UNNAMED_REPOSITORY : LABELLED.exec(text)?.[1]);
}

/** Reads a field such as "Repository: `owner/name`", which applies to the rest of its section. */
export const repositoryField = (text: string): string | undefined => FIELD.exec(text.slice(0, 1000))?.[1];
