import type { Survey } from '../git/survey.js';
import { pathFinder } from '../text/path.js';
import { claimedShas } from './backing.js';
import { STALE_BASE_COMMITS } from './timing.js';
import type { Draft, Target } from './types.js';

/** Today's base and branch are used unless they would raise a finding. Only then is their past worth a request. */
export async function rewind(
  survey: Survey,
  { base, forge, slugs }: Target,
  own: readonly string[],
  drafts: readonly Draft[],
): Promise<void> {
  if (!base || !forge) return;
  const find = pathFinder(
    own.flatMap((sha) => survey.changes.get(sha) ?? []).map(({ path }) => path),
    slugs,
  );
  const lacksPath = ({ claims }: Draft): boolean =>
    claims.some(({ claim }) => claim.kind === 'work' && claim.paths.some((path) => find(path).length === 0));
  const affected = await survey.decide(() =>
    drafts.filter((draft) => {
      const tip = draft.testimony.tip && draft.locations.get(draft.testimony.tip)?.sha;
      const isBehind = tip !== undefined && survey.history.between([tip], base.sha).length >= STALE_BASE_COMMITS;
      const claimsBase = claimedShas(draft).some((sha) => survey.history.knowsToReach(base.sha, sha));
      return draft.timing.writtenAt !== undefined && (isBehind || claimsBase || lacksPath(draft));
    }),
  );
  if (affected.length === 0) return;
  const timeline = await forge.baseTimeline(Math.min(...affected.map(({ timing }) => timing.writtenAt ?? 0)));
  await survey.decide(() => {
    for (const draft of affected) {
      const then = timeline?.at(draft.timing.writtenAt ?? 0)?.sha;
      const tip = (draft.testimony.tip && draft.locations.get(draft.testimony.tip)?.sha) ?? draft.timing.tipThen;
      draft.baseThen = then && survey.history.reaches(base.sha, then) ? then : base.sha;
      draft.ownThen = tip && lacksPath(draft) ? survey.history.between([draft.baseThen], tip) : [];
    }
  });
  await survey.loadChanges(affected.flatMap(({ ownThen }) => ownThen));
}
