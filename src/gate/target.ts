import { batched } from '../batched.js';
import { unique } from '../collections.js';
import { type Push, Timeline } from '../history/timeline.js';
import type { PullFacts, Target } from '../history/types.js';
import type { PullReader, PullRequest } from './forge.js';
import type { Services } from './services.js';

const LAG_WAIT_MS = 2000;

/** The pull request's branch, with its past. */
export async function targetOf(
  pull: PullRequest,
  services: Services,
  isHandoffPath: Target['isHandoffPath'],
): Promise<Target> {
  const logged = await headPushes(pull, services);
  const unlogged = pull.forcePushes.filter(
    (event) => !logged.some(({ before, after }) => after === event.after && (!event.before || before === event.before)),
  );
  const pushes = [...logged, ...unlogged].sort((one, other) => one.at - other.at);
  // Any tip that the next push did not build on may hold commits that the head lacks.
  const formerTips = pushes.flatMap((push, at) => {
    const next = pushes[at + 1];
    const isBuiltOn = next ? next.before === push.after : push.after === pull.head;
    const isForced = push.isForced ?? !pull.commits.some(({ sha }) => sha === push.before);
    return [...(isForced && push.before ? [push.before] : []), ...(isBuiltOn ? [] : [push.after])];
  });
  return {
    branch: pull.branch,
    remoteName: 'origin',
    isDefaultBranch: [pull.defaultBranch, pull.base.name].includes(pull.branch),
    head: pull.head,
    base: pull.base,
    slugs: unique([pull.slug, pull.headSlug ?? pull.slug].map((slug) => slug.toLowerCase())),
    timeline: logged.length > 0 ? new Timeline(pushes, pull.head, pull.createdAt) : undefined,
    formerTips: unique(formerTips).filter((sha) => sha !== pull.head),
    isHandoffPath,
    pull: pullFactsOf(pull, services.forge),
  };
}

/** The pushes that belong to this pull request: not those of an earlier branch of that name, nor any after it closed. */
async function headPushes(pull: PullRequest, { forge, clock }: Services): Promise<Push[]> {
  const { headSlug, branch, createdAt, closedAt = Number.POSITIVE_INFINITY } = pull;
  if (!headSlug || !forge.capabilities.pushHistory) return [];
  const read = async (): Promise<Push[]> => {
    const pushes = await forge.pushes(headSlug, branch, ({ before, at }) => before === undefined && at <= createdAt);
    const until = pushes.filter(({ at }) => at <= closedAt);
    // The branch may have moved again since the pull request was read.
    const last = until.findLastIndex(({ after }) => after === pull.head);
    return last === -1 ? until : until.slice(0, last + 1);
  };
  const pushes = await read();
  if (pushes.length === 0 || pushes.at(-1)?.after === pull.head || !pull.isOpen) return pushes;
  // The log lags the branch by seconds. If it still does after this, the timeline has a gap.
  await clock.sleep(LAG_WAIT_MS);
  return read();
}

function pullFactsOf(pull: PullRequest, forge: PullReader): PullFacts {
  const times = new Map(pull.posts.map(({ source, createdAt }) => [source.id, createdAt]));
  return {
    postedAt: (id) => times.get(id),
    linkTo: ({ sha, path, line, isRemoved }) =>
      // The diff counts its new lines at the head, so a line of an older commit is linked there.
      isRemoved || sha === pull.head
        ? forge.diffUrl(pull, path, line, isRemoved ? 'old' : 'new')
        : `${forge.fileUrl(sha, path)}${line ? `${/\.(?:md|markdown|rst)$/i.test(path) ? '?plain=1' : ''}#L${line}` : ''}`,
    checks: batched((shas) => forge.checks(shas)),
    merge: batched((numbers) => forge.merges(numbers)),
    baseAt: batched(async (moments: readonly number[]) => {
      const since = Math.min(...moments);
      const pushes = await forge.pushes(pull.slug, pull.base.name, ({ at }) => at <= since);
      const timeline = pushes.length > 0 ? new Timeline(pushes, pull.base.sha, since) : undefined;
      return new Map(moments.map((time) => [time, timeline?.at(time)?.sha]));
    }),
  };
}
