export const NOTE_TYPES = ['decision', 'action', 'insight', 'summary'] as const;
export type NoteType = (typeof NOTE_TYPES)[number];
