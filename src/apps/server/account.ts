import { App } from '@octokit/app';
import { Octokit } from '@octokit/rest';
import * as z from 'zod/mini';
import { SYSTEM_CLOCK } from '../../clock.js';
import { describeError } from '../../errors.js';
import { Client } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { RequestFailure, statusOf } from '../../forges/api/errors.js';
import type { Host } from '../../forges/api/hosts.js';
import { expectShape } from '../../forges/api/shapes.js';
import { type Logger, SILENT } from '../../log.js';
import type { Settings } from './settings.js';

/** A repository, and the installation of the App that reaches it. */
export interface RepoRef {
  owner: string;
  repo: string;
  installation?: number;
}

/** The server's identity and credentials on its forge. */
export interface Account {
  /** The login under which it posts. */
  login(): Promise<string>;
  /** Every repository that it gates. */
  repoRefs(): Promise<RepoRef[]>;
  /** Connects to one repository. An App's token is limited to it. */
  connectionTo(repoRef: RepoRef): Promise<Connection>;
  /** A token that reads the files of another repository of the same owner. */
  tokenToRead(repoRef: RepoRef, repo: string): Promise<string>;
  /** Drops the cached token after a failure, since it may have been revoked. */
  forgetToken(repoRef: RepoRef): void;
}

const listed = z.object({
  name: z.string(),
  owner: z.object({ login: z.string() }),
  archived: z.optional(z.boolean()),
});

export function accountOf({ forge }: Settings, log: Logger, fetch?: Connection['fetch']): Account {
  const { kind, serverUrl, apiUrl } = forge;
  const host = { kind, serverUrl, apiUrl };
  return 'token' in forge ? giteaAccount(host, forge.token, log, fetch) : appAccount(host, forge, log, fetch);
}

function giteaAccount(host: Host, token: string, log: Logger, fetch?: Connection['fetch']): Account {
  const client = new Client({ ...host, token, owner: '', repo: '', fetch }, SYSTEM_CLOCK, log);
  const writable = z.array(
    z.object({ ...listed.shape, has_pull_requests: z.boolean(), permissions: z.object({ push: z.boolean() }) }),
  );
  return {
    login: async () => (await client.get('/user', z.object({ login: z.string() }))).login,
    repoRefs: async () =>
      (await client.list('/user/repos', writable))
        .filter(({ archived, has_pull_requests, permissions }) => !archived && has_pull_requests && permissions.push)
        .map(({ owner, name }) => ({ owner: owner.login, repo: name })),
    connectionTo: async ({ owner, repo }) => ({ ...host, token, owner, repo }),
    tokenToRead: async () => token,
    forgetToken: () => undefined,
  };
}

const REQUEST_TIMEOUT_MS = 30_000;

function appAccount(
  host: Host,
  { appId, privateKey }: { appId: string; privateKey: string },
  log: Logger,
  send = fetch,
): Account {
  const request = {
    fetch: (url: string, init: RequestInit) => send(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
  };
  const { octokit } = new App({
    appId,
    privateKey,
    Octokit: Octokit.defaults({ baseUrl: host.apiUrl, request, log: SILENT }),
  });
  const ask = async <T>(schema: z.ZodMiniType<T>, answer: Promise<unknown>): Promise<T> =>
    expectShape(
      schema,
      await answer.catch((error: unknown) => {
        throw new RequestFailure(error, host.kind);
      }),
    );
  const installation = z.object({ id: z.number(), suspended_at: z.nullish(z.string()) });
  const tokenFor = async ({ owner, repo, installation: given }: RepoRef, scope: object): Promise<string> => {
    const installationId =
      given ??
      (await ask(z.object({ data: installation }), octokit.rest.apps.getRepoInstallation({ owner, repo }))).data.id;
    const answer = octokit.auth({ type: 'installation', installationId, ...scope });
    return (await ask(z.object({ token: z.string() }), answer)).token;
  };
  const staleTokens = new Set<string>();
  const connectionTo = async (repoRef: RepoRef): Promise<Connection> => {
    const { owner, repo } = repoRef;
    const refresh = staleTokens.delete(`${owner}/${repo}`);
    return { ...host, owner, repo, token: await tokenFor(repoRef, { repositoryNames: [repo], refresh }) };
  };
  const reposOfInstallation = async (id: number): Promise<RepoRef[]> => {
    const nowhere = { owner: '', repo: '', installation: id };
    const token = await tokenFor(nowhere, { permissions: { metadata: 'read' }, refresh: true });
    const client = new Client({ ...host, ...nowhere, token, fetch: send }, SYSTEM_CLOCK, log);
    const page = z.pipe(
      z.object({ repositories: z.array(listed) }),
      z.transform(({ repositories }) => repositories),
    );
    return (await client.list('/installation/repositories', page))
      .filter(({ archived }) => !archived)
      .map(({ owner, name }) => ({ owner: owner.login, repo: name, installation: id }));
  };
  return {
    login: async () =>
      `${(await ask(z.object({ data: z.object({ slug: z.string() }) }), octokit.rest.apps.getAuthenticated())).data.slug}[bot]`,
    async repoRefs() {
      const repoRefs: RepoRef[] = [];
      const installations = await ask(z.array(installation), octokit.paginate(octokit.rest.apps.listInstallations));
      for (const { id } of installations.filter(({ suspended_at }) => !suspended_at))
        repoRefs.push(
          ...(await reposOfInstallation(id).catch((error: unknown) => {
            log.warn(`Installation ${id} is left out of the sweep. ${describeError(error)}`);
            return [];
          })),
        );
      return repoRefs;
    },
    connectionTo,
    tokenToRead: (repoRef, repo) =>
      tokenFor(repoRef, { repositoryNames: [repo], permissions: { contents: 'read' } }).catch(
        async (error: unknown) => {
          // The App is not installed there. The run's own token still reads a public repository.
          if (statusOf(error) !== 422) throw error;
          return (await connectionTo(repoRef)).token;
        },
      ),
    forgetToken: ({ owner, repo }) => void staleTokens.add(`${owner}/${repo}`),
  };
}
