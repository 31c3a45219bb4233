import * as z from 'zod/mini';
import type { Author } from '../../report/authors/identify.js';
/** The user that the token of an Actions run stands for. */
export declare const ACTIONS_USER = -2;
export declare const user: z.ZodMiniObject<{
    id: z.ZodMiniNumber<number>;
    login: z.ZodMiniString<string>;
}, z.core.$strip>;
export type User = z.infer<typeof user>;
export declare const authorOf: (given: User | null | undefined) => Author;
export declare const pull: z.ZodMiniObject<{
    number: z.ZodMiniNumber<number>;
    html_url: z.ZodMiniString<string>;
    id: z.ZodMiniNumber<number>;
    title: z.ZodMiniString<string>;
    body: z.ZodMiniString<string>;
    user: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        id: z.ZodMiniNumber<number>;
        login: z.ZodMiniString<string>;
    }, z.core.$strip>>>;
    state: z.ZodMiniString<string>;
    draft: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    merged: z.ZodMiniBoolean<boolean>;
    merge_commit_sha: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    merge_base: z.ZodMiniString<string>;
    created_at: z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>;
    updated_at: z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>;
    closed_at: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>>>;
    head: z.ZodMiniObject<{
        label: z.ZodMiniString<string>;
        sha: z.ZodMiniString<string>;
        repo: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
            full_name: z.ZodMiniString<string>;
            default_branch: z.ZodMiniString<string>;
        }, z.core.$strip>>>;
    }, z.core.$strip>;
    base: z.ZodMiniObject<{
        ref: z.ZodMiniString<string>;
        sha: z.ZodMiniString<string>;
        repo: z.ZodMiniObject<{
            full_name: z.ZodMiniString<string>;
            default_branch: z.ZodMiniString<string>;
        }, z.core.$strip>;
    }, z.core.$strip>;
}, z.core.$strip>;
export type Pull = z.infer<typeof pull>;
