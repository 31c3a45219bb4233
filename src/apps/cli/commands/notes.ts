import type { NoteType } from '../../../agent/records/note-types.js';
import { describeNotes, findNotes } from '../../../agent/records/notes.js';
import { openCheckout } from '../../../git/checkout.js';
import { renderJson } from '../../../render/json.js';
import type { RepoOptions } from '../options.js';

type Options = RepoOptions & { type?: NoteType; tag?: string[]; format: 'text' | 'json' };

export async function notes(words: readonly string[], { repo, log, type, tag, format }: Options): Promise<void> {
  const found = findNotes(await openCheckout(repo, log), { words, type, tags: tag });
  process.stdout.write(format === 'json' ? renderJson(found) : describeNotes(found));
}
