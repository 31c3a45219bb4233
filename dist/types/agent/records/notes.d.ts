import * as z from 'zod/mini';
import { type Checkout } from '../../git/checkout.js';
import { type NoteType } from './note-types.js';
declare const noteSchema: z.ZodMiniObject<{
    version: z.ZodMiniLiteral<1>;
    id: z.ZodMiniString<string>;
    timestamp: z.ZodMiniISODateTime;
    type: z.ZodMiniEnum<{
        action: "action";
        decision: "decision";
        insight: "insight";
        summary: "summary";
    }>;
    text: z.ZodMiniString<string>;
    tags: z.ZodMiniArray<z.ZodMiniString<string>>;
    agent: z.ZodMiniNullable<z.ZodMiniString<string>>;
    project: z.ZodMiniString<string>;
    scope: z.ZodMiniString<string>;
    branch: z.ZodMiniNullable<z.ZodMiniString<string>>;
    head: z.ZodMiniNullable<z.ZodMiniString<string>>;
}, z.core.$strip>;
/** Something that an agent chose to keep, as opposed to the turn log, which a hook writes regardless. */
export type Note = z.infer<typeof noteSchema>;
export interface NoteOptions {
    type?: NoteType;
    tags?: readonly string[];
    agent?: string;
    project?: string;
    scope?: string;
}
export declare function captureNote(checkout: Checkout, text: string, { type, tags, agent, project, scope }: NoteOptions): Promise<Note>;
export declare const readNotes: (checkout: Checkout) => Note[];
/** A slip in the word must not publish a note, so only a scope that is known to be shared is. */
export declare const isPrivate: ({ scope }: Pick<Note, 'scope'>) => boolean;
export interface NoteQuery {
    words?: readonly string[];
    type?: NoteType;
    tags?: readonly string[];
}
/** The notes of all branches that have every word and every tag, oldest first. */
export declare function findNotes(checkout: Checkout, { words, type, tags }: NoteQuery): Note[];
export declare function describeNotes(notes: readonly Note[]): string;
export {};
