import { Octokit } from '@octokit/rest';
import * as z from 'zod/mini';
import type { Clock } from '../../clock.js';
import type { Logger } from '../../log.js';
import type { Connection } from './connection.js';
declare const queryError: z.ZodMiniObject<{
    message: z.ZodMiniString<string>;
    path: z.ZodMiniArray<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>;
}, z.core.$strip>;
type QueryError = z.infer<typeof queryError>;
type Query = Record<string, string | number | boolean | undefined>;
/** One repository's API, with bounded retries. A request that fails throws `RequestFailure`. */
export declare class Client {
    readonly connection: Connection;
    readonly clock: Clock;
    readonly log: Logger;
    readonly octokit: Octokit;
    readonly repository: {
        owner: string;
        repo: string;
    };
    constructor(connection: Connection, clock: Clock, log: Logger);
    /** A REST path under the repository, or from the API's root if it begins with a slash. */
    get<T>(path: string, schema: z.ZodMiniType<T>, query?: Query): Promise<T>;
    /** The pages of a list, for as long as they are asked for. Gitea links to the next page of only some lists. */
    pages<T>(path: string, schema: z.ZodMiniType<T[]>, query?: Query): AsyncGenerator<T[]>;
    list<T>(path: string, schema: z.ZodMiniType<T[]>, query?: Query, limit?: number): Promise<T[]>;
    private request;
    /** Runs a query about the repository, which takes `$owner` and `$repo`. Errors that `mayLack` leave nulls. */
    query<T>(schema: z.ZodMiniType<T>, query: string, variables?: Record<string, unknown>, mayLack?: (error: QueryError) => boolean): Promise<T>;
    queryNodes<T>(schema: z.ZodMiniType<T>, query: string, variables: Record<string, unknown>, mayLack?: (error: QueryError) => boolean): Promise<T>;
    private send;
}
export {};
