import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { type Checkout, setting } from '../../git/checkout.js';
import { excerpt } from '../../text/quote.js';
import { maskSecrets } from '../../text/secrets.js';
import { slugOf } from '../../text/slug.js';
import { NOTE_TYPES, type NoteType } from './note-types.js';
import { appendRecord, readRecords } from './store.js';

const noteSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  timestamp: z.iso.datetime(),
  type: z.enum(NOTE_TYPES),
  text: z.string(),
  tags: z.array(z.string()),
  agent: z.nullable(z.string()),
  project: z.string(),
  scope: z.string(),
  branch: z.nullable(z.string()),
  head: z.nullable(z.string()),
});

/** Something that an agent chose to keep, as opposed to the turn log, which a hook writes regardless. */
export type Note = z.infer<typeof noteSchema>;

export interface NoteOptions {
  type?: NoteType;
  tags?: readonly string[];
  agent?: string;
  project?: string;
  scope?: string;
}

/** Variables that each client sets in the shells that it starts. */
const AGENT_VARIABLES = { CLAUDECODE: 'claude', CODEX_SANDBOX: 'codex', CURSOR_AGENT: 'cursor', GEMINI_CLI: 'gemini' };

export async function captureNote(
  checkout: Checkout,
  text: string,
  { type = 'insight', tags = [], agent, project, scope = 'project' }: NoteOptions,
): Promise<Note> {
  if (text.trim() === '')
    throw new CheckError('The note is empty, so nothing was stored; give its text on standard input.');
  const origin = setting(checkout, 'remote.origin.url');
  const note: Note = {
    version: 1,
    // The prefix keeps an id from reading as a commit.
    id: `n${randomBytes(6).toString('hex')}`,
    timestamp: new Date().toISOString(),
    type,
    text: text.replace(/\s+$/, ''),
    tags: [...tags],
    agent: agent ?? Object.entries(AGENT_VARIABLES).find(([name]) => process.env[name])?.[1] ?? null,
    project: project ?? (origin ? slugOf(origin) : basename(checkout.root)),
    scope,
    branch: checkout.branch ?? null,
    head: checkout.head ?? null,
  };
  await appendRecord(checkout, 'notes', note);
  return note;
}

export const readNotes = (checkout: Checkout): Note[] => readRecords(checkout, 'notes', noteSchema);

/** A slip in the word must not publish a note, so only a scope that is known to be shared is. */
export const isPrivate = ({ scope }: Pick<Note, 'scope'>): boolean =>
  !/^(?:project|repo|repository|branch|team|shared|public|global)$/i.test(scope);

export interface NoteQuery {
  words?: readonly string[];
  type?: NoteType;
  tags?: readonly string[];
}

/** The notes of all branches that have every word and every tag, oldest first. */
export function findNotes(checkout: Checkout, { words = [], type, tags = [] }: NoteQuery): Note[] {
  const plain = (text: string): string => text.normalize().toLowerCase();
  const wanted = words.flatMap((word) => plain(word).split(/\s+/));
  return readNotes(checkout).filter((note) => {
    const text = plain([note.id, note.text, ...note.tags].join(' '));
    const isTagged = tags.every((tag) => note.tags.map(plain).includes(plain(tag)));
    return (type ?? note.type) === note.type && isTagged && wanted.every((word) => text.includes(word));
  });
}

export function describeNotes(notes: readonly Note[]): string {
  const entries = notes.map(({ id, timestamp, type, tags, agent, branch, text, ...note }) => {
    const labels = [type, isPrivate(note) && 'private', ...tags, agent && `by ${agent}`, branch && `on ${branch}`];
    const lines = maskSecrets(text)
      .split('\n')
      .map((line) => `  ${excerpt(line, Number.POSITIVE_INFINITY)}`);
    return `${id} ${timestamp.slice(0, 10)} [${excerpt(labels.filter(Boolean).join(', '), 300)}]\n${lines.join('\n')}\n`;
  });
  return entries.join('') || 'No note found. `pushproof capture` stores one.\n';
}
