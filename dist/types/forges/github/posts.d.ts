import * as z from 'zod/mini';
import type { Post, Revision, Summary } from '../../gate/forge.js';
import type { Author } from '../../report/authors/identify.js';
import type { Surface } from '../../report/types.js';
import type { Client } from '../api/client.js';
export declare const POST = "id fullDatabaseId url body author { __typename login } authorAssociation viewerDidAuthor createdAt publishedAt lastEditedAt";
export declare const COMMENTS = "comments(first: 100, after: $comments) { pageInfo { hasNextPage endCursor } nodes { id fullDatabaseId url body author { __typename login } authorAssociation viewerDidAuthor createdAt publishedAt lastEditedAt } }";
export declare const REVIEWS = "reviews(first: 100, after: $reviews) { pageInfo { hasNextPage endCursor } nodes { id fullDatabaseId url body author { __typename login } authorAssociation viewerDidAuthor createdAt publishedAt lastEditedAt state submittedAt comments(first: 100) { pageInfo { hasNextPage endCursor } nodes { id fullDatabaseId url body author { __typename login } authorAssociation viewerDidAuthor createdAt publishedAt lastEditedAt path replyTo { id } } } } }";
export declare const postShape: {
    id: z.ZodMiniString<string>;
    fullDatabaseId: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>>;
    url: z.ZodMiniString<string>;
    body: z.ZodMiniString<string>;
    author: z.ZodMiniPipe<z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        __typename: z.ZodMiniString<string>;
        login: z.ZodMiniString<string>;
    }, z.core.$strip>>>, z.ZodMiniTransform<Author, {
        __typename: string;
        login: string;
    } | null | undefined>>;
    authorAssociation: z.ZodMiniString<string>;
    viewerDidAuthor: z.ZodMiniBoolean<boolean>;
    createdAt: z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>;
    publishedAt: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>>>;
    lastEditedAt: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>>>;
};
declare const postNode: z.ZodMiniObject<{
    id: z.ZodMiniString<string>;
    fullDatabaseId: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>>;
    url: z.ZodMiniString<string>;
    body: z.ZodMiniString<string>;
    author: z.ZodMiniPipe<z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        __typename: z.ZodMiniString<string>;
        login: z.ZodMiniString<string>;
    }, z.core.$strip>>>, z.ZodMiniTransform<Author, {
        __typename: string;
        login: string;
    } | null | undefined>>;
    authorAssociation: z.ZodMiniString<string>;
    viewerDidAuthor: z.ZodMiniBoolean<boolean>;
    createdAt: z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>;
    publishedAt: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>>>;
    lastEditedAt: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>>>;
    path: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    replyTo: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        id: z.ZodMiniString<string>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export declare const threadShape: {
    comments: z.ZodMiniObject<{
        pageInfo: z.ZodMiniObject<{
            hasNextPage: z.ZodMiniBoolean<boolean>;
            endCursor: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        }, z.core.$strip>;
        nodes: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniType<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            path?: string | null | undefined;
            replyTo?: {
                id: string;
            } | null | undefined;
        }, unknown, z.core.$ZodTypeInternals<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            path?: string | null | undefined;
            replyTo?: {
                id: string;
            } | null | undefined;
        }, unknown>>>>;
    }, z.core.$strip>;
    reviews: z.ZodMiniObject<{
        pageInfo: z.ZodMiniObject<{
            hasNextPage: z.ZodMiniBoolean<boolean>;
            endCursor: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        }, z.core.$strip>;
        nodes: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniType<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            state: string;
            submittedAt?: number | null | undefined;
            comments: {
                pageInfo: {
                    hasNextPage: boolean;
                    endCursor?: string | null | undefined;
                };
                nodes: ({
                    id: string;
                    fullDatabaseId?: string | number | null | undefined;
                    url: string;
                    body: string;
                    author: Author;
                    authorAssociation: string;
                    viewerDidAuthor: boolean;
                    createdAt: number;
                    publishedAt?: number | null | undefined;
                    lastEditedAt?: number | null | undefined;
                    path?: string | null | undefined;
                    replyTo?: {
                        id: string;
                    } | null | undefined;
                } | null)[];
            };
        }, unknown, z.core.$ZodTypeInternals<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            state: string;
            submittedAt?: number | null | undefined;
            comments: {
                pageInfo: {
                    hasNextPage: boolean;
                    endCursor?: string | null | undefined;
                };
                nodes: ({
                    id: string;
                    fullDatabaseId?: string | number | null | undefined;
                    url: string;
                    body: string;
                    author: Author;
                    authorAssociation: string;
                    viewerDidAuthor: boolean;
                    createdAt: number;
                    publishedAt?: number | null | undefined;
                    lastEditedAt?: number | null | undefined;
                    path?: string | null | undefined;
                    replyTo?: {
                        id: string;
                    } | null | undefined;
                } | null)[];
            };
        }, unknown>>>>;
    }, z.core.$strip>;
};
declare const threadPage: z.ZodMiniObject<{
    comments: z.ZodMiniObject<{
        pageInfo: z.ZodMiniObject<{
            hasNextPage: z.ZodMiniBoolean<boolean>;
            endCursor: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        }, z.core.$strip>;
        nodes: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniType<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            path?: string | null | undefined;
            replyTo?: {
                id: string;
            } | null | undefined;
        }, unknown, z.core.$ZodTypeInternals<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            path?: string | null | undefined;
            replyTo?: {
                id: string;
            } | null | undefined;
        }, unknown>>>>;
    }, z.core.$strip>;
    reviews: z.ZodMiniObject<{
        pageInfo: z.ZodMiniObject<{
            hasNextPage: z.ZodMiniBoolean<boolean>;
            endCursor: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
        }, z.core.$strip>;
        nodes: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniType<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            state: string;
            submittedAt?: number | null | undefined;
            comments: {
                pageInfo: {
                    hasNextPage: boolean;
                    endCursor?: string | null | undefined;
                };
                nodes: ({
                    id: string;
                    fullDatabaseId?: string | number | null | undefined;
                    url: string;
                    body: string;
                    author: Author;
                    authorAssociation: string;
                    viewerDidAuthor: boolean;
                    createdAt: number;
                    publishedAt?: number | null | undefined;
                    lastEditedAt?: number | null | undefined;
                    path?: string | null | undefined;
                    replyTo?: {
                        id: string;
                    } | null | undefined;
                } | null)[];
            };
        }, unknown, z.core.$ZodTypeInternals<{
            id: string;
            fullDatabaseId?: string | number | null | undefined;
            url: string;
            body: string;
            author: Author;
            authorAssociation: string;
            viewerDidAuthor: boolean;
            createdAt: number;
            publishedAt?: number | null | undefined;
            lastEditedAt?: number | null | undefined;
            state: string;
            submittedAt?: number | null | undefined;
            comments: {
                pageInfo: {
                    hasNextPage: boolean;
                    endCursor?: string | null | undefined;
                };
                nodes: ({
                    id: string;
                    fullDatabaseId?: string | number | null | undefined;
                    url: string;
                    body: string;
                    author: Author;
                    authorAssociation: string;
                    viewerDidAuthor: boolean;
                    createdAt: number;
                    publishedAt?: number | null | undefined;
                    lastEditedAt?: number | null | undefined;
                    path?: string | null | undefined;
                    replyTo?: {
                        id: string;
                    } | null | undefined;
                } | null)[];
            };
        }, unknown>>>>;
    }, z.core.$strip>;
}, z.core.$strip>;
type PostNode = z.infer<typeof postNode>;
export declare function toPost(node: PostNode, kind: Surface, appearedAt?: number): Post;
/** Every comment, review and review comment, going on from the first page of each. */
export declare function readPosts(client: Client, number: number, first: z.infer<typeof threadPage>, isSummaryAuthor: boolean): Promise<{
    posts: Post[];
    summaries: Summary[];
}>;
export declare function readRevisions(client: Client, posts: readonly Post[]): Promise<Map<string, Revision[]>>;
export {};
