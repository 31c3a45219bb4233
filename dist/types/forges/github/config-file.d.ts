import * as z from 'zod/mini';
import type { Client } from '../api/client.js';
/** A fragment of a query with `$config`, which is `REVISION:PATH`. */
export declare const CONFIG_FILE = "config: object(expression: $config) { __typename ... on Blob { text isTruncated } }";
export declare const configFileShape: {
    config: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        __typename: z.ZodMiniString<string>;
        text: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        isTruncated: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>>;
};
declare const configFile: z.ZodMiniObject<{
    config: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        __typename: z.ZodMiniString<string>;
        text: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        isTruncated: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
/** GraphQL gives no text for a file that is not UTF-8, so its bytes are fetched. */
export declare function contentOf(client: Client, { config }: z.infer<typeof configFile>, path: string, ref?: string): Promise<string | Uint8Array | undefined>;
/** The config at a commit, or at the default branch's tip. */
export declare function readConfigFile(client: Client, path: string, ref?: string): Promise<string | Uint8Array | undefined>;
export {};
