import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import * as z from 'zod/mini';
import type { Clock } from '../../clock.js';
import { CheckError, messageOf } from '../../errors.js';
import { type Logger, SILENT } from '../../log.js';
import type { Connection } from './connection.js';
import { RequestFailure } from './errors.js';
import { expectShape } from './shapes.js';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_BASE_MS = 300;
const MAX_RATE_LIMIT_WAIT_SECONDS = 90;

/** Turns off the plugin's one to three seconds between writes and queries. A run makes only a few. */
const UNSPACED = { key: () => ({ schedule: async () => undefined }) } as never;

const queryError = z.object({ message: z.string(), path: z.array(z.union([z.string(), z.number()])) });
const partialAnswer = z.object({ data: z.looseObject({}), errors: z.array(queryError) });
const rateLimited = z.object({
  errors: z.tuple([z.object({ type: z.enum(['RATE_LIMIT', 'RATE_LIMITED']), message: z.string() })], z.unknown()),
});

export type Usage = Record<'reads' | 'writes', number>;
type QueryError = z.infer<typeof queryError>;

type Query = Record<string, string | number | boolean | undefined>;

/** One repository's API, with bounded retries. A request that fails throws `RequestFailure`. */
export class Client {
  readonly octokit: Octokit;
  readonly repository: { owner: string; repo: string };
  /** How many requests it has made. */
  readonly usage: Usage = { reads: 0, writes: 0 };

  constructor(
    readonly connection: Connection,
    readonly clock: Clock,
    readonly log: Logger,
  ) {
    this.repository = { owner: connection.owner, repo: connection.repo };
    // The plugins decide what is retried, and the waiting is done on our clock.
    const backOff = (octokit: Pick<Octokit, 'hook'>): void =>
      octokit.hook.before('request', async ({ request }) => {
        if (request.retryCount) await clock.sleep(RETRY_BASE_MS * request.retryCount ** 2);
      });
    const waitOut = async (
      seconds: number,
      _options: unknown,
      _octokit: unknown,
      retries: number,
    ): Promise<boolean> => {
      const isLong = seconds > MAX_RATE_LIMIT_WAIT_SECONDS;
      const isWorthWaiting = (!isLong || connection.waitsForRateLimit === true) && retries < 2;
      if (isWorthWaiting && isLong) log.info(`The rate limit is used up. Waiting ${Math.ceil(seconds / 60)} minutes…`);
      if (isWorthWaiting) await clock.sleep(seconds * 1000);
      return isWorthWaiting;
    };
    this.octokit = new (Octokit.plugin(backOff, retry, throttling))({
      auth: connection.token,
      baseUrl: connection.apiUrl,
      userAgent: 'pushproof',
      log: SILENT,
      request: { fetch: (url: string, init: RequestInit) => this.send(url, init) },
      retry: { retries: 3, retryAfterBaseValue: 0, doNotRetry: [400, 403, 404, 409, 410, 422, 429, 451] },
      throttle: {
        write: UNSPACED,
        notifications: UNSPACED,
        retryAfterBaseValue: 0,
        onRateLimit: waitOut,
        onSecondaryRateLimit: waitOut,
      },
    });
    this.octokit.hook.error('request', (error) => {
      throw new RequestFailure(error, this.connection.kind);
    });
  }

  /** A REST path under the repository, or from the API's root if it begins with a slash. */
  async get<T>(path: string, schema: z.ZodMiniType<T>, query: Query = {}): Promise<T> {
    return expectShape(schema, (await this.request(path, query)).data);
  }

  /** The pages of a list, for as long as they are asked for. Gitea links to the next page of only some lists. */
  async *pages<T>(path: string, schema: z.ZodMiniType<T[]>, query: Query = {}): AsyncGenerator<T[]> {
    for (let [page, seen] = [1, 0]; ; page++) {
      const { data, headers } = await this.request(path, { ...query, page, per_page: 100, limit: 50 });
      const items = expectShape(schema, data ?? []);
      yield items;
      seen += items.length;
      const total = Number(headers['x-total-count'] ?? 0);
      // Some lists give the size of the page for their total.
      const mayGoOn = /rel="next"/.test(headers.link ?? '') || seen < total || (total === 50 && items.length === 50);
      if (items.length === 0 || !mayGoOn) return;
    }
  }

  async list<T>(
    path: string,
    schema: z.ZodMiniType<T[]>,
    query?: Query,
    limit = Number.POSITIVE_INFINITY,
  ): Promise<T[]> {
    const all: T[] = [];
    for await (const items of this.pages(path, schema, query)) if (all.push(...items) >= limit) break;
    return all.slice(0, limit);
  }

  private request(path: string, query: Query): ReturnType<Octokit['request']> {
    const { owner, repo } = this.repository;
    return this.octokit.request(`GET ${path.startsWith('/') ? path : `/repos/${owner}/${repo}/${path}`}`, query);
  }

  /** Runs a query about the repository, which takes `$owner` and `$repo`. Errors that `mayLack` leave nulls. */
  query<T>(
    schema: z.ZodMiniType<T>,
    query: string,
    variables: Record<string, unknown> = {},
    mayLack?: (error: QueryError) => boolean,
  ): Promise<T> {
    return this.queryNodes(schema, query, { ...this.repository, ...variables }, mayLack);
  }

  async queryNodes<T>(
    schema: z.ZodMiniType<T>,
    query: string,
    variables: Record<string, unknown>,
    mayLack: (error: QueryError) => boolean = () => false,
  ): Promise<T> {
    const answer = await this.octokit.graphql(query, variables).catch((error: unknown) => {
      const partial = partialAnswer.safeParse(error).data;
      if (partial?.errors.every(mayLack)) return partial.data;
      throw error instanceof CheckError ? error : new RequestFailure(error, this.connection.kind);
    });
    return expectShape(schema, answer);
  }

  private async send(url: string, init: RequestInit): Promise<Response> {
    this.usage[init.method === 'GET' || url.endsWith('/graphql') ? 'reads' : 'writes']++;
    const started = this.clock.now();
    const note = (outcome: unknown): void =>
      this.log.debug(`${init.method} ${url} (${this.clock.now() - started} ms, ${outcome})`);
    try {
      const response = await (this.connection.fetch ?? fetch)(url, {
        ...init,
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      // Octokit takes a body that breaks off for an empty one, and so a cut-off list for a list of nothing.
      const text = await response.text();
      const body: unknown = response.status === 200 ? JSON.parse(text) : undefined;
      note(response.status);
      // GraphQL tells of a spent budget under status 200. The throttling plugin misses one type of that, and all on Enterprise.
      const spent = rateLimited.safeParse(body).data?.errors[0];
      const { status, statusText, headers } = response;
      if (spent)
        return Response.json(
          { message: spent.message },
          { status: 429, headers: { ...Object.fromEntries(headers), 'x-ratelimit-remaining': '0' } },
        );
      return Object.defineProperty(new Response(text || null, { status, statusText, headers }), 'url', {
        value: response.url,
      });
    } catch (error) {
      note(messageOf(error));
      throw error;
    }
  }
}
