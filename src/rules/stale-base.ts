import { baseAt, ownCommits } from '../history/branch.js';
import { count, quote } from '../text/quote.js';
import { defineRule } from './rule.js';

const STALE_BASE_COMMITS = 50;

export const staleBase = defineRule({
  id: 'stale-base',
  severity: 'warning',
  summary: 'The evidence was taken 50 or more commits behind the base.',
  async check(report) {
    const { evidence, locations, target, repository, written, timing } = report;
    const { base } = target;
    const location = evidence.tip && locations.get(evidence.tip);
    const sha = location?.state === 'local-only' ? undefined : location?.sha;
    if (!sha || !base) return [];
    // An inherited handoff was not written against this base.
    if (written.kind === 'committed' && !(await ownCommits(report)).has(written.commit)) return [];
    const distanceTo = async (tip = base.sha): Promise<number> => (await repository.between([sha], tip)).length;
    if ((await distanceTo()) < STALE_BASE_COMMITS) return [];
    const behind = await distanceTo(await baseAt(report, timing.writtenAt));
    if (behind < STALE_BASE_COMMITS) return [];
    return [
      {
        line: evidence.tip?.line,
        message: `The evidence was taken ${count(behind, 'commit')} behind ${quote(base.name)}, so what it says of the code may be out of date.`,
        fix: 'Merge the base into the branch, or rebase onto it, and look again.',
      },
    ];
  },
});
