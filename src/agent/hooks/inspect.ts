import type { Logger } from '../../log.js';
import { followScript } from '../shell/script.js';
import { objectionToWrite } from './direct-writes.js';
import { type Draft, postOf } from './posts.js';
import { Worktrees } from './worktrees.js';

const MOVES_HEAD = /^(?:commit|merge|rebase|cherry-pick|revert|am|pull|reset)$/;

/** The first write of a script to the default branch, and the posts whose text can be told without running it. */
export async function inspect(
  script: string,
  cwd: string,
  log?: Logger,
): Promise<{ objection?: string; drafts: Draft[] }> {
  const worktrees = new Worktrees(cwd, log);
  const drafts: Draft[] = [];
  let objection: string | undefined;
  let follows: Draft['follows'];
  await followScript(script, cwd, async (step) => {
    if (objection) return undefined;
    const git = await worktrees.gitStepOf(step);
    if (git) objection = await objectionToWrite(git);
    if (MOVES_HEAD.test(git?.name ?? '')) follows = 'commit';
    if (git?.name === 'push') follows ??= 'push';
    const post = postOf(step);
    const worktree = post && (await worktrees.at(step.directory, step.disk));
    if (post && worktree) {
      const { checkout, branch } = worktree;
      drafts.push({ ...post, checkout, follows: branch === (checkout.branch ?? '') ? follows : 'commit' });
    }
    return worktrees.follow(step, git);
  });
  return { objection, drafts };
}
