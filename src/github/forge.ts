import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { memoised } from '../collections.js';
import type { Forge, PullRequest } from '../forge/forge.js';
import type { MirrorOptions } from '../git/mirror.js';
import { GitRepository } from '../git/repository.js';
import { readActivity } from './activity.js';
import { readChecks } from './checks.js';
import type { Client } from './client.js';
import { writeSummary } from './comment.js';
import { readMerges, withoutPullRequest } from './commits.js';
import { readConfigFile } from './config-file.js';
import { repositoryUrl } from './connection.js';
import { isRefusal, statusOf } from './errors.js';
import { pullsAtCommit, pullsOfBranch, pullsOfGroup, readPullState } from './find-pulls.js';
import { mirrorOf } from './mirror.js';
import { readOpenPulls } from './open-pulls.js';
import { readRevisions } from './posts.js';
import { readChangedPaths, readPulls } from './pull.js';
import { expectShape } from './shapes.js';
import { hasNewerVerdict, postStatus } from './status.js';

export interface GitHubOptions extends Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'> {
  configPath: string;
  /** The workflow run that this is. Its token wrote the summary, and its job is no evidence about tests. */
  run?: { id: number; job: string };
}

export function gitHubForge(client: Client, { configPath, run, ...mirrorOptions }: GitHubOptions): Forge {
  const { connection } = client;
  const url = repositoryUrl(connection);
  const runUrl = `${url}/actions/runs/${run?.id}`;
  const forge: Forge = {
    configPath,
    isReadOnly: run === undefined,
    readPull: async (number, onHead) =>
      (await readPulls(client, [number], { configPath, isWorkflow: run !== undefined, onHead }))[0] as PullRequest,
    headOf: async (number) => (await readPullState(client, number))?.head,
    pullsOfBranch: (branch, owner = connection.owner) => pullsOfBranch(client, owner, branch),
    pullsAtCommit: (sha) => pullsAtCommit(client, sha),
    openPulls: () => readOpenPulls(client),
    pullsOfGroup: (group) => pullsOfGroup(client, group),
    withoutPull: (shas) => withoutPullRequest(client, shas),
    readConfig: (sha) => readConfigFile(client, configPath, sha),
    changedPaths: async (pull) => pull.paths ?? readChangedPaths(client, pull.number),
    // A run may judge twice, and asks once.
    canWrite: memoised((login: string) => canWrite(client, login)),
    revisions: (posts) => readRevisions(client, posts),
    pushes: (slug, branch, isFarEnough) => readActivity(client, slug, branch, isFarEnough),
    checks: (shas) => readChecks(client, shas, run?.job),
    merges: (numbers) => readMerges(client, numbers),
    async openRepository(tips, formerTips, slug) {
      const mirror = mirrorOf(client, slug, mirrorOptions);
      try {
        return { repository: await GitRepository.open(mirror, tips, formerTips), close: () => mirror.dispose() };
      } catch (error) {
        await mirror.dispose();
        throw error;
      }
    },
    fileUrl: (sha, path) => `${url}/blob/${sha}/${path.split('/').map(encodeURIComponent).join('/')}`,
    diffUrl: ({ number }, path, line, side) =>
      `${url}/pull/${number}/files#diff-${createHash('sha256').update(path).digest('hex')}${line ? `${side === 'old' ? 'L' : 'R'}${line}` : ''}`,
    setStatus: (sha, status) => postStatus(client, sha, status, runUrl),
    hasNewerVerdict: (sha) => hasNewerVerdict(client, sha, runUrl),
    writeSummary: (pull, body, mayCreate) =>
      writeSummary(client, pull, body, mayCreate, async () => (await forge.readPull(pull.number)).summaries),
  };
  return forge;
}

async function canWrite({ octokit, repository }: Client, username: string): Promise<boolean | undefined> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
    return ['admin', 'write'].includes(expectShape(z.object({ permission: z.string() }), data).permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
