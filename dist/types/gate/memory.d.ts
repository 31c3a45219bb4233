import * as z from 'zod/mini';
declare const memorySchema: z.ZodMiniObject<{
    version: z.ZodMiniLiteral<1>;
    rejected: z.ZodMiniOptional<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        login: z.ZodMiniString<string>;
        type: z.ZodMiniEnum<{
            Bot: "Bot";
            User: "User";
        }>;
        at: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
    handoffs: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniNumber<number>>;
}, z.core.$strip>;
/** The little that a run cannot learn afresh. It is kept in the summary comment. */
export type Memory = z.infer<typeof memorySchema>;
export declare const storeMemory: (memory: Memory) => string;
export declare function recallMemory(summary: string | undefined): Memory;
export {};
