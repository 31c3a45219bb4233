import { defined, filterAll, mapAll, unique } from '../collections.js';
import { claimedCommits } from '../history/backing.js';
import { ownCommits } from '../history/branch.js';
import { nameKey } from '../history/matcher.js';
import { type Context, onBranch, type ResolvedReport } from '../history/types.js';
import { evidenceCommands } from '../text/commands.js';
import { count } from '../text/quote.js';
import { defineRule } from './rule.js';
import { workAmong } from './support/commits.js';
import { describeCommits } from './support/phrases.js';

export const unreportedCommits = defineRule({
  id: 'unreported-commits',
  severity: 'note',
  summary: 'The branch has work newer than every verified report.',
  async review({ context, verified }) {
    const { head, base } = context?.target ?? {};
    if (!context || !head || !base || verified.length === 0) return [];
    // The remote may no longer serve the tip that a report with no evidence spoke for.
    if (verified.some(({ evidence, timing }) => !evidence.tip && !timing.tipThen)) return [];
    const reported = verified.flatMap(({ evidence, claims, locations }) =>
      [...evidence.commits, ...claimedCommits(claims)].flatMap((citation) => onBranch(locations.get(citation)) ?? []),
    );
    let uncovered = [...(await ownCommits(context))];
    for (const tip of new Set(reported))
      uncovered = await filterAll(uncovered, async (sha) => !(await context.repository.reaches(tip, sha)));
    const seen = await seenByGate(context, verified);
    const newer = await filterAll(
      await workAmong(context, uncovered),
      async (sha) => !seen.has(nameKey(await context.repository.commit(sha))),
    );
    if (newer.length === 0) return [];
    return [
      {
        message: `The branch has ${count(newer.length, 'commit')} that no verified report covers: ${await describeCommits(context, newer)}.`,
        fix: 'Report the newer work too.',
        commands: evidenceCommands(context.target),
      },
    ];
  },
});

/** The commits that were on the branch when reports with no evidence were written, keyed to survive a rebase. */
async function seenByGate({ repository, target }: Context, verified: readonly ResolvedReport[]): Promise<Set<string>> {
  const tips = unique(verified.flatMap(({ evidence, timing }) => (evidence.tip ? [] : (timing.tipThen ?? []))));
  const shas = await mapAll(tips, (tip) => repository.between(defined([target.base?.sha]), tip));
  return new Set((await mapAll(unique(shas.flat()), (sha) => repository.commit(sha))).map(nameKey));
}
