import type { Log, LogEntry } from '../report/types.js';
import type { Case } from '../resolve/types.js';
import { quote } from '../text/quote.js';
import { type Problem, reportRule } from './rule.js';
import { showsAuthor, showsSubject, wrongDate } from './support/log-line.js';
import { hash, LOG_COMMAND } from './support/phrases.js';

const MEND = {
  cause: 'edited log',
  fix: 'Paste the log as git prints it, without retyping or reordering it.',
  commands: [LOG_COMMAND],
};

export const logMismatch = reportRule({
  id: 'log-mismatch',
  severity: 'error',
  summary: "A pasted log line is not what git prints for that commit, or the log's order is impossible.",
  *check(report) {
    for (const log of report.report.evidence) {
      if (log.kind !== 'log') continue;
      for (const entry of log.entries) {
        const message = differenceOf(entry, log, report);
        if (message) yield { ...MEND, line: entry.commit.line, message };
      }
      yield* impossibleOrder(log, report);
    }
  },
});

function differenceOf(entry: LogEntry, { format }: Log, { facts, locations }: Case): string | undefined {
  const commit = facts.commits.get(locations.get(entry.commit)?.sha ?? '');
  if (!commit) return undefined;
  const identities = [commit, facts.mappedAuthors.get(commit.sha) ?? commit];
  const name = hash(commit.sha);
  if (!showsSubject(entry, commit, identities, format))
    return `The log shows ${name} as ${quote(entry.text)}, but its subject is ${quote(commit.subject)}.`;
  if (!showsAuthor(entry, identities, format))
    return `The log shows ${name} with ${quote(entry.author ?? entry.text)}, but its author is ${quote(`${commit.author} <${commit.email}>`)}.`;
  const date = wrongDate(entry, commit, format);
  return (
    date &&
    `The log dates ${name} ${quote(date)}, but it was authored at ${new Date(commit.authoredAt).toISOString().replace('.000', '')}.`
  );
}

function* impossibleOrder(log: Log, { facts, locations }: Case): Generator<Problem> {
  const { history, commits } = facts;
  const known = log.entries.flatMap(({ commit }) => {
    const sha = locations.get(commit)?.sha;
    return sha && history.has(sha) ? [{ sha, line: commit.line }] : [];
  });
  if (log.order === 'any' || known.length < 2) return;
  // Git sorts by commit date, so below a merge a parent with a later clock can come before its child.
  const isSkewed = (parent: string, child: string): boolean =>
    (commits.get(parent)?.committedAt ?? 0) >= (commits.get(child)?.committedAt ?? 0) &&
    (log.reach === 'several' || known.some(({ sha }) => history.parentsOf(sha).length > 1));
  const firstFault = (list: typeof known): number =>
    list.findIndex(({ sha }, at) => {
      const below = list[at + 1]?.sha;
      return below !== undefined && below !== sha && history.reaches(below, sha) && !isSkewed(sha, below);
    });
  const newestFirst = log.order === 'oldest-first' ? known.toReversed() : known;
  const at = firstFault(newestFirst);
  const [older, newer] = [newestFirst[at], newestFirst[at + 1]];
  if (older && newer && (log.order !== 'either' || firstFault(known.toReversed()) !== -1)) {
    yield {
      ...MEND,
      line: older.line,
      message: `The log shows ${hash(older.sha)} as newer than ${hash(newer.sha)}, but it is that commit's ancestor.`,
    };
    return;
  }
  const [top] = newestFirst;
  const isWhole = log.reach === 'head' && known.length === log.entries.length;
  const stray = isWhole && top ? newestFirst.find(({ sha }) => !history.reaches(top.sha, sha)) : undefined;
  if (stray && top)
    yield {
      ...MEND,
      line: stray.line,
      message: `The log shows ${hash(stray.sha)} in the history of ${hash(top.sha)}, which does not have it.`,
    };
}
