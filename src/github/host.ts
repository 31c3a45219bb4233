import * as z from 'zod/mini';
import { Mirror, type MirrorOptions } from '../git/mirror.js';
import type { GitConfig } from '../git/run.js';
import { memoised } from '../memoised.js';
import { Timeline } from '../resolve/timeline.js';
import type { Host } from '../verify/pull/host.js';
import { readActivity, readHeadPushes } from './activity.js';
import { type Client, type Connection, expectShape, isRefusal, statusOf } from './client.js';
import { readFailedChecks, readMergeCommits } from './commits.js';
import { readConfigFile } from './config-file.js';
import { readRevisions } from './posts.js';

export interface HostOptions extends Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'> {
  configPath: string;
  /** The check run of the job that is running, which is no evidence about tests. */
  ownJob?: string;
}

export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');

export const repositoryUrl = ({ serverUrl, owner, repo }: Connection): string => `${serverUrl}/${owner}/${repo}`;

export function gitAccess(connection: Connection): { url: string; config: GitConfig } {
  const header = `http.${connection.serverUrl}/.extraheader`;
  // The empty values clear headers and helpers from the machine's own config.
  const config: GitConfig = [
    [header, ''],
    [header, `AUTHORIZATION: basic ${basicCredentials(connection.token)}`],
    ['credential.helper', ''],
  ];
  return { url: `${repositoryUrl(connection)}.git`, config };
}

/** A run may judge twice, and asks GitHub once. */
const remembered = <Key, T>(ask: (key: Key) => Promise<T>): ((key: Key) => Promise<T>) => memoised(ask, String);

export function createHost(client: Client, { configPath, ownJob, ...mirrorOptions }: HostOptions): Host {
  const { octokit, repository, connection } = client;
  return {
    configPath,
    canWrite: remembered(async (username: string) => {
      try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
        return ['admin', 'write'].includes(expectShape(z.object({ permission: z.string() }), data).permission);
      } catch (error) {
        if (statusOf(error) === 404) return false;
        if (isRefusal(error)) return undefined;
        throw error;
      }
    }),
    revisions: (posts) => readRevisions(client, posts),
    pushes: (pull) => readHeadPushes(client, pull),
    forge: (pull) => ({
      failedChecks: remembered((shas: readonly string[]) => readFailedChecks(client, shas, ownJob)),
      mergeCommits: remembered((numbers: readonly number[]) => readMergeCommits(client, numbers)),
      baseTimeline: remembered(async (since: number) => {
        const pushes = await readActivity(client, pull.slug, pull.base.name, ({ at }) => at <= since);
        return pushes.length > 0 ? new Timeline(pushes, pull.base.sha, since) : undefined;
      }),
    }),
    async proposedConfig(pull) {
      const files = pull.paths
        ? []
        : await octokit.paginate(octokit.rest.pulls.listFiles, {
            ...repository,
            pull_number: pull.number,
            per_page: 100,
          });
      const paths =
        pull.paths ?? expectShape(z.array(z.object({ filename: z.string() })), files).map(({ filename }) => filename);
      return paths.includes(configPath) ? { content: await readConfigFile(client, configPath, pull.head) } : undefined;
    },
    fileUrl: (pull, path) =>
      `${repositoryUrl(connection)}/blob/${pull.head}/${path.split('/').map(encodeURIComponent).join('/')}`,
    openMirror: () => new Mirror({ ...gitAccess(connection), ...mirrorOptions }),
  };
}
