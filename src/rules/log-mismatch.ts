import { filterAll, mapAll, someOf } from '../collections.js';
import type { ResolvedReport } from '../history/types.js';
import type { Log, LogEntry } from '../report/types.js';
import type { Commit, Identity } from '../repository/repository.js';
import { LOG_COMMAND } from '../text/commands.js';
import { quote } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';
import { showsAuthor, showsSubject, wrongDate } from './support/log-line.js';
import { hash } from './support/phrases.js';

const FIX = {
  cause: 'edited log',
  fix: 'Paste the log as git prints it, without retyping or reordering it.',
  commands: [LOG_COMMAND],
};

export const logMismatch = defineRule({
  id: 'log-mismatch',
  severity: 'error',
  summary: "A pasted log line is not what git prints for that commit, or the log's order is impossible.",
  disproves: ['log'],
  async check(report) {
    const logs = report.parsed.evidence.filter((item) => item.kind === 'log');
    const found = await mapAll(logs, async (log) => [
      ...(await mapAll(log.entries, async (entry) => {
        const message = await differenceOf(entry, log, report);
        return message ? { ...FIX, line: entry.commit.line, message } : undefined;
      })),
      await impossibleOrder(log, report),
    ]);
    return found.flat();
  },
});

async function differenceOf(entry: LogEntry, { format }: Log, report: ResolvedReport): Promise<string | undefined> {
  const { repository, locations, target } = report;
  const location = locations.get(entry.commit);
  const commit = location?.sha && location.state !== 'local-only' ? await repository.commit(location.sha) : undefined;
  if (!commit || !differenceFrom(commit, [commit], entry, format)) return undefined;
  // `git log` shows authors through `.mailmap`.
  const mapped = target.head ? await repository.mappedAuthor(commit.sha, target.head) : undefined;
  return differenceFrom(commit, [commit, mapped ?? commit], entry, format);
}

function differenceFrom(
  commit: Commit,
  identities: readonly Identity[],
  entry: LogEntry,
  format: string | undefined,
): string | undefined {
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

async function impossibleOrder(log: Log, { repository, locations }: ResolvedReport): Promise<Problem | undefined> {
  if (log.order === 'any') return undefined;
  const known = await mapAll(log.entries, async ({ commit: citation }) => {
    const location = locations.get(citation);
    const commit = location?.sha && location.state !== 'local-only' ? await repository.commit(location.sha) : undefined;
    return commit && { sha: commit.sha, at: commit.committedAt, line: citation.line };
  });
  /** The first entry that stands above a descendant of its own, with that descendant. */
  const firstFault = async (list: typeof known): Promise<typeof known | undefined> => {
    for (const [at, above] of list.entries()) {
      const below = list[at + 1];
      if (!below || below.sha === above.sha || !(await repository.reaches(below.sha, above.sha))) continue;
      // Git sorts by commit date, so below a merge a parent with a later clock can come before its child.
      const isMerge = async ({ sha }: typeof above): Promise<boolean> => (await repository.parents(sha)).length > 1;
      const isSkewed = above.at >= below.at && (log.reach === 'several' || (await someOf(known, isMerge)));
      if (!isSkewed) return [above, below];
    }
    return undefined;
  };
  const newestFirst = log.order === 'oldest-first' ? known.toReversed() : known;
  const [older, newer] = (await firstFault(newestFirst)) ?? [];
  if (older && newer && (log.order !== 'either' || (await firstFault(known.toReversed())))) {
    const message = `The log shows ${hash(older.sha)} as newer than ${hash(newer.sha)}, but it is that commit's ancestor.`;
    return { ...FIX, line: older.line, message };
  }
  const [top] = newestFirst;
  if (!top || log.reach !== 'head' || known.length < log.entries.length) return undefined;
  const [stray] = await filterAll(newestFirst, async ({ sha }) => !(await repository.reaches(top.sha, sha)));
  const message =
    stray && `The log shows ${hash(stray.sha)} in the history of ${hash(top.sha)}, which does not have it.`;
  return message ? { ...FIX, line: stray?.line, message } : undefined;
}
