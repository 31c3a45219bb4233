// What can be done on a pull request without a commit.

/** Things that the forge keeps. "The description" is the pull request's unless something else is said to have it. */
export const FORGE_THING =
  /\b(?:(?:pr|pull request)(?:'s)? (?:title|description|body|summary|checklist|template)|(?<!\b(?:field|param\w*|option|flag|tool|package|page|schema|commit|test|error|meta|api)(?:'s)? )(?:description|title)(?! (?:field|prop\w*|attribute|column|tag|of (?!(?:the|this) (?:pr|pull))))|label(?:s|l?ed)?(?! (?:field|prop\w*|component|element|text|selector|for))|(?:follow-?up|tracking|new|separate) (?:issue|ticket|pr|pull request)s?|(?:an?|the) follow-?up(?! commit| fix| change)|issues? #?\d+|(?:an) issue|ticket|milestone|assignees?|reviewers?|ready for review|(?:out of|to|as|into) (?:a )?draft|draft (?:pr|pull request|stat(?:us|e))|auto-merge|(?:review )?(?:threads?|conversations?)|project board)\b/i;

/** Verbs that are only ever done on the forge. */
export const FORGE_ACTION =
  /\b(?:re-?(?:run|ran|trigger\w*|start\w*|queue\w*|request\w*|title\w*)|kick(?:ed)? off|assign(?:ed)?|retitled?|(?:open|creat|fil|rais|clos)(?:e|ed)? #\d+|label(?:l?ed)?|request(?:ed)? (?:a )?review|mark(?:ed)? (?:it |this |the pr |this pr )?(?:as )?(?:ready|draft|resolved))\b/i;

const CODE = /`[^`]*[./(][^`]*`|\b[\w-]+\.[a-z]{2,4}\b|\b(?:commit|readme|changelog|code|docs|file|function)\b/i;
/** What follows gives the reason or the content, and is no further object. */
const TAIL =
  /\s(?:to (?!(?:the|this) (?:pr|pull|desc)|(?:a )?draft)|until\b|so\b|with\b|about\b|for\b|that\b|which\b|because\b|since\b|explaining\b|noting\b|covering\b|describing\b|[—–:(]).*/is;

/** Whether a clause, from its verb on, is about the pull request's own page: "updated the PR description to mention `x`". */
export function isHousekeeping(clause: string): boolean {
  const parts = clause.replace(TAIL, '').split(/,? and (?=\w+ed\b|the |an? |\w+ the )/);
  const isToPage =
    /\b(?:to|in|from|on) the (?:(?:pr|pull request)(?:'s)? )?(?:description|title|pr body)\b(?! of| field)/i.test(
      clause,
    );
  return (
    isToPage ||
    parts.every(
      (part) => (FORGE_THING.test(part) || FORGE_ACTION.test(part)) && (!CODE.test(part) || /\blabel/.test(part)),
    )
  );
}
