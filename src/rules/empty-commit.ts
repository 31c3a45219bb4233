import { defined, filterAll, mapAll, unique } from '../collections.js';
import { isEmptyCommit } from '../history/branch.js';
import { type BackedClaim, type Location, onBranch, type ResolvedReport } from '../history/types.js';
import { isProofLine } from '../report/markers.js';
import { isAbout } from '../report/topics.js';
import { type Citation, needsProof } from '../report/types.js';
import { pushCommands } from '../text/commands.js';
import { defineRule } from './rule.js';
import { withoutHandoffCommits } from './support/commits.js';
import { describeCommits } from './support/phrases.js';
import { pushedWork, pushedWorkFor } from './support/pushed-work.js';

export const emptyCommit = defineRule({
  id: 'empty-commit',
  severity: 'error',
  summary: "All of a claim's commits change nothing.",
  contradicts: true,
  disproves: ['hash'],
  async check(report) {
    const { claims, target } = report;
    const callsOneEmpty = claims.some(({ claim }) => claim.flags.has('empty'));
    const needingWork = claims.filter(
      // "Commit: a1b2c3d" adds nothing to the claim that calls it empty.
      ({ claim: { kind, flags }, commits }) =>
        commits.length > 0 &&
        kind !== 'absence' &&
        needsProof({ kind }) &&
        !(kind === 'work' ? flags.has('empty') : callsOneEmpty),
    );
    const described = new Map(
      await mapAll(unique(needingWork.map(({ commits }) => commits)), async (commits) => {
        const empty = await ifAllEmpty(report, commits);
        const shas = empty ?? (await ifOnlyHandoffs(report, commits));
        return (
          shas && ([commits, { first: shas[0], text: await describeCommits(report, shas), isHandoff: !empty }] as const)
        );
      }),
    );
    const onEmpty = needingWork.filter(({ commits }) => described.has(commits));
    return mapAll(onEmpty, async (backed) => {
      const { claim, commits } = backed;
      const empty = described.get(commits);
      if (!empty || (empty.isHandoff && [claim.text, report.request?.text].some((text) => isAbout(text, 'notes'))))
        return undefined;
      if (await restsOnOtherWork(report, backed)) return undefined;
      return {
        line: claim.line,
        claim,
        message: `The claim rests on ${empty.text}, which changes ${empty.isHandoff ? 'only the handoff' : 'no file'}.`,
        fix: 'The work may never have been staged. Commit and push it, and cite that commit. If the commit is meant to be empty, call it empty.',
        commands: ['git status --short', `git show --stat ${empty.first}`, ...pushCommands(target)],
      };
    });
  },
});

/** Whether other pushed work backs a claim. A commit stated for the whole report is only the tip of that work. */
async function restsOnOtherWork(report: ResolvedReport, { claim, backing }: BackedClaim): Promise<boolean> {
  // "Fixed in a1b2c3d" puts the work in that very commit.
  if (backing === 'own' && (claim.kind === 'work' || (claim.kind === 'overall' && !claim.isField))) return false;
  // Proof posted by itself answers no request for work.
  const isOnlyProof = claim.kind !== 'work' && isProofLine(claim.text);
  return (await (isOnlyProof ? pushedWork(report) : pushedWorkFor(report, claim))) !== 'none';
}

async function ifAllEmpty(report: ResolvedReport, commits: readonly Citation[]): Promise<string[] | undefined> {
  // A range holds commits that it does not name.
  if (commits.some(({ startsRange }) => startsRange)) return undefined;
  const empty = await mapAll(commits, (citation) => emptyVersion(report, report.locations.get(citation)));
  return empty.length === commits.length ? unique(empty) : undefined;
}

/** The commits, if a reply to a request cites only handoff changes. Writing a task down does not do it. */
async function ifOnlyHandoffs(report: ResolvedReport, commits: readonly Citation[]): Promise<string[] | undefined> {
  if (report.request?.ask !== 'change' || commits.some(({ startsRange }) => startsRange)) return undefined;
  const shas = defined(commits.map((citation) => onBranch(report.locations.get(citation))));
  return shas.length === commits.length && (await withoutHandoffCommits(report, shas)).length === 0 ? shas : undefined;
}

/** The version of a commit that is empty, if that counts. A squash or an amend can fill or empty a commit. */
async function emptyVersion(report: ResolvedReport, location: Location | undefined): Promise<string | undefined> {
  const now = onBranch(location);
  const versions = now ? unique(defined([location?.sha, now])) : [];
  const empty = await filterAll(versions, (sha) => isEmptyCommit(report, sha));
  if (empty.length === 0 || empty.includes(now ?? '')) return empty[0];
  const [before, after] = await Promise.all(versions.map((sha) => report.repository.commit(sha)));
  return before?.subject === after?.subject ? undefined : empty[0];
}
