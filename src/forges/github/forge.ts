import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { memoised } from '../../collections.js';
import type { Forge, PullRequest } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { repositoryUrl } from '../api/connection.js';
import { sharedReader } from '../api/contents.js';
import { isRefusal, statusOf } from '../api/errors.js';
import { issueReader } from '../api/issues.js';
import { mirrorOf, openRepository } from '../api/mirror.js';
import { encodePath, type ForgeOptions } from '../api/options.js';
import { expectShape } from '../api/shapes.js';
import { readActivity } from './activity.js';
import { readChecks } from './checks.js';
import { readMerges, withoutPullRequest } from './commits.js';
import { readConfigFile } from './config-file.js';
import { newestPulls, pullsAtCommit, pullsOfBranch, pullsOfGroup, readGroups, readPullState } from './find-pulls.js';
import { readOpenPulls } from './open-pulls.js';
import { readRevisions } from './posts.js';
import { readChangedPaths, readPulls } from './pull.js';

export function gitHubForge(client: Client, options: ForgeOptions): Forge {
  const { connection } = client;
  const { configPath, isSummaryAuthor, ownJob, sharedToken, ...mirrorOptions } = options;
  const url = repositoryUrl(connection);
  return {
    configPath,
    capabilities: { editHistory: true, pushHistory: true },
    readPull: async (number, onHead) =>
      (await readPulls(client, [number], { configPath, isSummaryAuthor, onHead }))[0] as PullRequest,
    readPulls: (numbers) => readPulls(client, numbers, options),
    headOf: async (number) => (await readPullState(client, number))?.head,
    pullsOfBranch: (branch, owner = connection.owner) => pullsOfBranch(client, owner, branch),
    pullsAtCommit: (sha) => pullsAtCommit(client, sha),
    openPulls: () => readOpenPulls(client),
    newestPulls: (amount) => newestPulls(client, amount),
    mergeGroups: () => readGroups(client),
    pullsOfGroup: (group) => pullsOfGroup(client, group),
    withoutPull: (shas) => withoutPullRequest(client, shas),
    readConfig: (sha) => readConfigFile(client, configPath, sha),
    readShared: sharedReader(client, sharedToken),
    changedPaths: async (pull) => pull.paths ?? readChangedPaths(client, pull.number),
    // A run may judge twice, and asks once.
    canWrite: memoised((login: string) => canWrite(client, login)),
    revisions: (posts) => readRevisions(client, posts),
    pushes: (slug, branch, isFarEnough) => readActivity(client, slug, branch, isFarEnough),
    checks: (shas) => readChecks(client, shas, ownJob),
    merges: (numbers) => readMerges(client, numbers),
    issue: issueReader(client),
    openRepository: (tips, formerTips, slug) => openRepository(mirrorOf(client, slug, mirrorOptions), tips, formerTips),
    pullUrl: (number) => `${url}/pull/${number}`,
    fileUrl: (sha, path) => `${url}/blob/${sha}/${encodePath(path)}`,
    diffUrl: ({ number }, path, line, side) =>
      `${url}/pull/${number}/files#diff-${createHash('sha256').update(path).digest('hex')}${line ? `${side === 'old' ? 'L' : 'R'}${line}` : ''}`,
  };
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
