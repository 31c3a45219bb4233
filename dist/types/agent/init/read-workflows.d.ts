import * as z from 'zod/mini';
import { type Job } from './workflow.js';
declare const workflow: z.ZodMiniObject<{
    name: z.ZodMiniOptional<z.ZodMiniString<unknown>>;
    on: z.ZodMiniUnion<readonly [z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<{
        [k: string]: {
            branches?: string[] | undefined;
            tags?: string[] | undefined;
            workflows?: string[] | undefined;
        };
    }, string | string[]>>, z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniCatch<z.ZodMiniObject<{
        branches: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<unknown>>>>;
        tags: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<unknown>>>>;
        workflows: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<unknown>>>>;
    }, z.core.$strip>>>]>;
    env: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnknown>>>;
    jobs: z.ZodMiniDefault<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniObject<{
        'runs-on': z.ZodMiniOptional<z.ZodMiniUnknown>;
        env: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnknown>>>;
        steps: z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniObject<{
            uses: z.ZodMiniOptional<z.ZodMiniString<string>>;
            with: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnknown>>>;
            env: z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnknown>>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
type Workflow = z.infer<typeof workflow>;
/** Nothing for a file that GitHub would not run either. */
export declare function parseWorkflow(text: string): Workflow | undefined;
/** How this workflow runs the Action, with the runner, inputs and variables that a user gave it. */
export declare function jobOf(text: string): Job;
/** The names of the other workflows that can check a pull request. One with no name goes by its path. */
export declare function ciWorkflows(root: string): string[];
export {};
