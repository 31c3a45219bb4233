import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { Mirror } from '../../git/mirror.js';
import type { Commit } from '../../git/objects.js';
import { Survey } from '../../git/survey.js';

/** With no base to compare with, the work is the commits since the last handoff, among this many. */
const MOST_WITHOUT_BASE = 30;
const MOST_EXAMINED = 200;

/** The branch's commits that change more than handoffs, newest first. */
export async function workOnBranch(
  checkout: Checkout,
  { remote, tip, base }: LiveBranch & { tip: string },
  isHandoff: (path: string) => boolean,
): Promise<Commit[]> {
  const mirror = Mirror.ofCheckout(checkout, remote);
  try {
    const survey = await Survey.open(mirror, base ? [tip, base.sha] : [tip]);
    const shas = await survey.decide(() => {
      const all = base ? survey.history.between([base.sha], tip) : survey.history.loaded().slice(0, MOST_WITHOUT_BASE);
      return all.filter((sha) => survey.history.parentsOf(sha).length < 2);
    });
    await survey.loadCommits(shas);
    await survey.loadChanges(shas.slice(0, MOST_EXAMINED));
    const isWork = (sha: string): boolean => survey.changes.get(sha)?.some(({ path }) => !isHandoff(path)) ?? true;
    const firstWork = shas.findIndex(isWork);
    const lastHandoff = base
      ? -1
      : shas.findIndex((sha, at) => at > firstWork && survey.changes.get(sha)?.some(({ path }) => isHandoff(path)));
    return shas
      .slice(0, lastHandoff === -1 ? undefined : lastHandoff)
      .filter(isWork)
      .flatMap((sha) => survey.commits.get(sha) ?? []);
  } finally {
    mirror.dispose();
  }
}
