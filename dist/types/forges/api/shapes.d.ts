import * as z from 'zod/mini';
export declare function expectShape<T>(schema: z.ZodMiniType<T>, answer: unknown): T;
export declare const nodes: <T>(item: z.ZodMiniType<T>) => z.ZodMiniType<T[]>;
export declare const time: z.ZodMiniPipe<z.ZodMiniISODateTime, z.ZodMiniTransform<number, string>>;
export declare const oid: z.ZodMiniString<string>;
export declare const page: <T>(item: z.ZodMiniType<T>) => z.ZodMiniObject<{
    pageInfo: z.ZodMiniObject<{
        hasNextPage: z.ZodMiniBoolean<boolean>;
        endCursor: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>;
    }, z.core.$strip>;
    nodes: z.ZodMiniArray<z.ZodMiniNullable<z.ZodMiniType<T, unknown, z.core.$ZodTypeInternals<T, unknown>>>>;
}, z.core.$strip>;
