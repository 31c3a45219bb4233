import { captureNote, type NoteOptions } from '../../agent/records/notes.js';
import { readText } from '../../files.js';
import { openCheckout } from '../../git/checkout.js';
import type { RepoOptions } from '../options.js';

export async function capture({
  repo,
  tag,
  ...options
}: RepoOptions & NoteOptions & { tag?: string[] }): Promise<void> {
  const checkout = await openCheckout(repo);
  const { id } = await captureNote(checkout, await readText('-', 'note'), { ...options, tags: tag });
  process.stdout.write(`${id}\n`);
}
