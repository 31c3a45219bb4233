export declare const NOTE_TYPES: readonly ['decision', 'action', 'insight', 'summary'];
export type NoteType = (typeof NOTE_TYPES)[number];
