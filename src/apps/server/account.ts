import { App } from '@octokit/app';
import { Octokit } from '@octokit/rest';
import * as z from 'zod/mini';
import { SYSTEM_CLOCK } from '../../clock.js';
import { explain } from '../../errors.js';
import { Client } from '../../forges/api/client.js';
import type { Connection } from '../../forges/api/connection.js';
import { RequestFailure } from '../../forges/api/errors.js';
import type { Host } from '../../forges/api/hosts.js';
import { expectShape } from '../../forges/api/shapes.js';
import type { Logger } from '../../log.js';
import type { Settings } from './settings.js';

/** A repository, and the installation of the App that reaches it. */
export interface Place {
  owner: string;
  repo: string;
  installation?: number;
}

/** Who the server is on its forge. */
export interface Account {
  /** The login under which it posts. */
  login(): Promise<string>;
  /** Every repository that it gates. */
  places(): Promise<Place[]>;
  connectionTo(place: Place): Promise<Connection>;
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
    places: async () =>
      (await client.list('/user/repos', writable))
        .filter(({ archived, has_pull_requests, permissions }) => !archived && has_pull_requests && permissions.push)
        .map(({ owner, name }) => ({ owner: owner.login, repo: name })),
    connectionTo: async ({ owner, repo }) => ({ ...host, token, owner, repo }),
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
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const { octokit } = new App({
    appId,
    privateKey,
    Octokit: Octokit.defaults({ baseUrl: host.apiUrl, request, log: quiet }),
  });
  const ask = async <T>(schema: z.ZodMiniType<T>, answer: Promise<unknown>): Promise<T> =>
    expectShape(
      schema,
      await answer.catch((error: unknown) => {
        throw new RequestFailure(error, host.kind);
      }),
    );
  const installation = z.object({ id: z.number(), suspended_at: z.nullish(z.string()) });
  const connectionTo = async ({ owner, repo, installation: given }: Place): Promise<Connection> => {
    const installationId =
      given ??
      (await ask(z.object({ data: installation }), octokit.rest.apps.getRepoInstallation({ owner, repo }))).data.id;
    const { token } = await ask(
      z.object({ token: z.string() }),
      octokit.auth({ type: 'installation', installationId }),
    );
    return { ...host, token, owner, repo };
  };
  const placesOf = async (id: number): Promise<Place[]> => {
    const client = new Client(
      { ...(await connectionTo({ owner: '', repo: '', installation: id })), fetch: send },
      SYSTEM_CLOCK,
      log,
    );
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
    async places() {
      const places: Place[] = [];
      const installations = await ask(z.array(installation), octokit.paginate(octokit.rest.apps.listInstallations));
      for (const { id } of installations.filter(({ suspended_at }) => !suspended_at))
        places.push(
          ...(await placesOf(id).catch((error: unknown) => {
            log.warn(`Installation ${id} is left out of the sweep. ${explain(error)}`);
            return [];
          })),
        );
      return places;
    },
    connectionTo,
  };
}
