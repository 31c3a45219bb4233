import { defined, someOf } from '../collections.js';
import { baseAt } from '../resolve/branch.js';
import type { Diff, Text } from '../resolve/diff.js';
import { onBranch } from '../resolve/types.js';
import { isDocumentPath, isTestPath } from '../text/file-kinds.js';
import { quote, short } from '../text/quote.js';
import type { Grounds } from './grounds.js';
import { type Examiner, type Outcome, UNKNOWN } from './outcome.js';

export const examineMerge: Examiner = (subject, grounds) =>
  subject.action === 'removed' ? examineConflicts(grounds) : examineBaseMerge(subject.text, grounds);

async function examineBaseMerge(named: string, { report, claim }: Grounds): Promise<Outcome> {
  const { target, repository, locations, timing } = report;
  const { base } = target;
  const tip = timing.tipThen ?? target.head;
  const name = named.replace(/^(?:origin|upstream)\//, '').toLowerCase();
  if (!base || !tip || (name !== 'base' && name !== base.name.toLowerCase())) return UNKNOWN;
  /** Whether it brings in commits of the base that its first parent lacks. */
  const gains = async (sha: string): Promise<boolean> => {
    const [first, ...merged] = await repository.parents(sha);
    if (!first || merged.length === 0) return false;
    return (await repository.mergeBase(base.sha, sha)) !== (await repository.mergeBase(base.sha, first));
  };
  const cited =
    claim.backing === 'own'
      ? defined(claim.commits.map((each) => locations.get(each)?.sha ?? onBranch(locations.get(each))))
      : [];
  // The commit that is cited may be the fix-up that followed the merge.
  const near = [...cited, ...(await Promise.all(cited.map((sha) => repository.parents(sha)))).flat()];
  if (await someOf(cited.length > 0 ? near : await repository.between([base.sha], tip), gains))
    return { state: 'shown' };
  const lacking = await repository.between([tip], (await baseAt(report, timing.writtenAt)) ?? base.sha);
  if (lacking.length === 0) return UNKNOWN;
  const how = cited[0]
    ? `\`${short(cited[0])}\` brings in none of its commits`
    : 'no commit of the branch brings it in';
  // People call a rebase a merge, too.
  return {
    state: 'false',
    holds: `${how}, and the branch is ${lacking.length} behind`,
    isDoubtful: target.formerTips.length > 0,
  };
}

function markerLine({ after, diff }: Text): number | undefined {
  if (!after.text.includes('<<<<<<< ')) return undefined;
  const added = diff()?.added ?? [];
  const find = (marker: RegExp): number | undefined => added.find((at) => marker.test(after.lines()[at] ?? ''));
  return find(/^>{7}(?: |$)/) === undefined ? undefined : find(/^<{7} /);
}

async function examineConflicts({ whole, others }: Grounds): Promise<Outcome> {
  const marked = async (diff?: Diff): Promise<Text[]> =>
    (await diff?.texts())?.read.filter((text) => markerLine(text) !== undefined) ?? [];
  const [first, ...rest] = await marked(await whole());
  if (!first) {
    const { limit } = await (await whole()).texts();
    return limit ? { state: 'unknown', limit } : { state: 'shown' };
  }
  const [today] = await others();
  const isDoubtful =
    (await marked(today)).length === 0 ||
    [first, ...rest].every(({ path }) => isTestPath(path) || isDocumentPath(path));
  return {
    state: 'false',
    holds: `${quote(first.path)} has conflict markers from line ${(markerLine(first) ?? 0) + 1}`,
    isDoubtful,
  };
}
