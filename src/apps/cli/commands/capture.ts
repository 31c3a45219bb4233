import { captureNote, isPrivate, type NoteOptions } from '../../../agent/records/notes.js';
import { openCheckout } from '../../../git/checkout.js';
import { quote } from '../../../text/quote.js';
import { readText } from '../input.js';
import type { RepoOptions } from '../options.js';

export async function capture({
  repo,
  tag,
  log,
  ...options
}: RepoOptions & NoteOptions & { tag?: string[] }): Promise<void> {
  const checkout = await openCheckout(repo, log);
  const note = await captureNote(checkout, await readText('-', 'note', log), { ...options, tags: tag });
  process.stdout.write(`${note.id}\n`);
  if (isPrivate(note) && note.scope !== 'private')
    process.stderr.write(`The scope ${quote(note.scope)} counts as private, so this note stays out of handoffs.\n`);
}
