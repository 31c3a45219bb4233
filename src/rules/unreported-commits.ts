import { claimedCommits } from '../resolve/backing.js';
import { onBranch } from '../resolve/types.js';
import { count } from '../text/quote.js';
import { pullRule } from './rule.js';
import { workAmong } from './support/commits.js';
import { describeCommits, evidenceCommands } from './support/phrases.js';

export const unreportedCommits = pullRule({
  id: 'unreported-commits',
  severity: 'warning',
  summary: 'The branch has work newer than every verified report.',
  *review({ facts, verified }) {
    if (!facts?.head || !facts.base || verified.length === 0) return;
    const reported = verified.flatMap(({ testimony, claims, locations }) =>
      [...testimony.commits, ...claimedCommits(claims)].flatMap((citation) => onBranch(locations.get(citation)) ?? []),
    );
    const covered = facts.history.label(reported.map((sha) => [true, sha] as const));
    const newer = workAmong(
      facts,
      facts.own.filter((sha) => !covered.has(sha)),
    );
    if (newer.length === 0) return;
    yield {
      message: `The branch has ${count(newer.length, 'commit')} that no verified report covers: ${describeCommits(facts, newer)}.`,
      fix: 'Report the newer work too.',
      commands: evidenceCommands(facts),
    };
  },
});
