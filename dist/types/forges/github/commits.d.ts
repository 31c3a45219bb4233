import * as z from 'zod/mini';
import type { Client } from '../api/client.js';
/** Asks one question of many objects, fifty to a request. The keys are hashes and numbers, so they are safe to inline. */
export declare function askEach<Key extends string | number, T>(client: Client, keys: readonly Key[], field: (key: Key) => string, schema: z.ZodMiniType<T>, mayLack?: (path: readonly unknown[]) => boolean): Promise<Map<Key, T>>;
export declare const onCommit: (fields: string) => (sha: string) => string;
export declare function readMerges(client: Client, numbers: readonly number[]): Promise<Map<number, {
    sha?: string;
}>>;
/** Those of the commits that belong to no pull request. GitHub links a merge's commit a moment after the push, so it is asked twice. */
export declare function withoutPullRequest(client: Client, shas: readonly string[]): Promise<string[]>;
