import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import * as z from 'zod/mini';
import { CheckError, messageOf } from '../errors.js';
import { excerpt } from '../text/quote.js';

export interface Connection {
  token: string;
  serverUrl: string;
  apiUrl: string;
  owner: string;
  repo: string;
  /** A fetch that goes through the runner's proxy. */
  fetch?: typeof fetch;
}

const REQUEST_TIMEOUT_MS = 30_000;
const LONGEST_RATE_LIMIT_WAIT_SECONDS = 90;

const withinBounds = (retryAfter: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
  retryAfter <= LONGEST_RATE_LIMIT_WAIT_SECONDS && retries < 2;

/** The plugin would space writes and queries one to three seconds apart. A run makes a handful, one after another. */
const UNSPACED = { key: () => ({ schedule: async () => undefined }) } as never;

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

const queryError = z.object({ message: z.string(), path: z.array(z.union([z.string(), z.number()])) });
const partialAnswer = z.object({ data: z.looseObject({}), errors: z.array(queryError) });
type QueryError = z.infer<typeof queryError>;

/** One repository's API, with bounded retries. */
export class Client {
  readonly octokit: Octokit;
  readonly repository: { owner: string; repo: string };

  constructor(readonly connection: Connection) {
    const send = connection.fetch ?? fetch;
    this.repository = { owner: connection.owner, repo: connection.repo };
    this.octokit = new (Octokit.plugin(retry, throttling))({
      auth: connection.token,
      baseUrl: connection.apiUrl,
      userAgent: 'pushproof',
      log: SILENT,
      request: {
        fetch: (url: string, init: RequestInit) =>
          send(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
      },
      retry: { retries: 3, retryAfterBaseValue: 300, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
      throttle: {
        write: UNSPACED,
        notifications: UNSPACED,
        onRateLimit: withinBounds,
        onSecondaryRateLimit: withinBounds,
      },
    });
  }

  /** Runs a query that takes `$owner` and `$repo`, and checks the shape of its answer. Errors that `mayLack` leave nulls. */
  async query<T>(
    schema: z.ZodMiniType<T>,
    query: string,
    variables: Record<string, unknown> = {},
    mayLack: (error: QueryError) => boolean = () => false,
  ): Promise<T> {
    const answer = await this.octokit.graphql(query, { ...this.repository, ...variables }).catch((error: unknown) => {
      const partial = partialAnswer.safeParse(error).data;
      if (partial?.errors.every(mayLack)) return partial.data;
      throw error;
    });
    return expectShape(schema, answer);
  }
}

export function expectShape<T>(schema: z.ZodMiniType<T>, answer: unknown): T {
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  throw new CheckError(
    `GitHub's answer had an unexpected shape at ${excerpt(parsed.error.issues[0]?.path.join('.') ?? '') || 'its top'}; run again.`,
  );
}

export function statusOf(error: unknown): number | undefined {
  return z.object({ status: z.number() }).safeParse(error).data?.status;
}

/** The token may not do this. A rate limit also answers 403, but it is an outage, not a refusal. */
export function isRefusal(error: unknown): boolean {
  const isDenied = statusOf(error) === 403 || statusOf(error) === 404 || /not accessible by/i.test(messageOf(error));
  return isDenied && !/rate limit/i.test(messageOf(error));
}

/** One sentence for a failure, whether GitHub's or ours. */
export function explain(error: unknown): string {
  if (error instanceof CheckError) return error.message;
  const status = statusOf(error);
  const cause = `\`${excerpt(messageOf(error).replace(/^Request failed due to[^-]*- /, ''), 200).replaceAll('`', "'")}\``;
  if (status === 401) return `GitHub refused the token (${cause}); check that it is valid.`;
  if (isRefusal(error))
    return `GitHub refused a request (${cause}); the token needs \`contents: read\` and \`pull-requests: read\` on this repository.`;
  if (/Could not resolve to/.test(cause))
    return `GitHub did not find it (${cause}); check the repository, the number and the token's access.`;
  const isGitHubs = status !== undefined || (error instanceof Error && error.name === 'GraphqlResponseError');
  return isGitHubs
    ? `GitHub's API failed (${status ? `${status}, ` : ''}${cause}); run again later.`
    : `pushproof failed unexpectedly (${cause}); run again, and report it if it persists.`;
}

export const nodes = <T>(item: z.ZodMiniType<T>) =>
  z.pipe(
    z.object({ nodes: z.array(z.nullable(item)) }),
    z.transform((connection) => connection.nodes.filter((node): node is T & {} => node !== null)),
  );

export const time = z.pipe(z.iso.datetime({ offset: true }), z.transform(Date.parse));
export const oid = z.string().check(z.regex(/^[\da-f]{40,64}$/));

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
