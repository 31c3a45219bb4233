import { join, relative } from 'node:path';
import { loadConfig } from '../../check/config.js';
import { handoffFile } from '../../check/handoff-files.js';
import { readForEditing, writeAtomically } from '../../files/edit.js';
import type { Checkout } from '../../git/checkout.js';
import { addressOf } from '../../git/remotes.js';
import { measureHandoff } from '../../report/handoff/format.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { parseReport } from '../../report/parse.js';
import { pushCommands } from '../../text/commands.js';
import { count, shellWord } from '../../text/quote.js';
import type { Answer } from '../answer.js';
import { notesOfBranch } from '../records/branch-notes.js';
import { isPrivate, readNotes } from '../records/notes.js';
import { uncommittedWork } from '../uncommitted.js';
import { type DraftOptions, draftHandoff } from './draft.js';
import { lastSection, spliceSection } from './section.js';
import { stateOf } from './state.js';
import { itemsOf } from './styles.js';

export interface HandoffOptions extends DraftOptions {
  remote?: string;
  branch?: string;
  /** Drops the last handoff's items. */
  fresh?: boolean;
  /** Writes it even where HEAD is not on the remote. */
  unpushed?: boolean;
}

export async function writeHandoff(checkout: Checkout, options: HandoffOptions): Promise<Answer> {
  const config = await loadConfig(checkout.root);
  const path = handoffFile(config, options.branch ?? checkout.branch);
  const file = join(checkout.root, path);
  const isHandoff = handoffMatcher(config.handoffs);
  const state = await stateOf(checkout, options, isHandoff);
  if ('refusal' in state)
    return { isRefusal: true, text: `No handoff was written, since it could not be proved. ${state.refusal}\n` };
  const { live } = state;
  const stored = readNotes(checkout).filter((note) => !isPrivate(note));
  const notes = await notesOfBranch(checkout, stored, live?.base);
  const uncommitted = (await uncommittedWork(checkout)).filter((changed) => !isHandoff(changed));

  // Somebody may save the file while the remote is asked, so it is read only now, and nothing below waits.
  const existing = readForEditing(file) ?? '';
  const last = lastSection(existing, path);
  const earlier = options.fresh || !last ? {} : itemsOf(last.written);
  const { lines, omitted, carried, size, budget, unit } = draftHandoff(
    { ...state, path, notes, stored, uncommitted, earlier, fromNotes: last?.fromNotes ?? [] },
    options,
  );
  const text = spliceSection(existing, last, lines);
  writeAtomically(file, text);

  const whole = measureHandoff(parseReport(text), path);
  const place = live &&
    live.name === checkout.branch && {
      remoteName: addressOf(live.remote),
      branch: live.name,
      isDefaultBranch: !live.base,
    };
  const messages = [
    `Wrote ${path}: ${size} of ${budget} ${unit}.`,
    size > budget && 'Your items are over the budget by themselves. They were all kept; shorten them if you can.',
    size <= budget &&
      whole.size > whole.budget &&
      `With the text around that section the file has ${whole.size} ${whole.unit}, which the gate will warn of.`,
    carried.length > 0 &&
      `Kept from the last handoff: ${carried.map((kind) => `--${kind}`).join(', ')}. Pass a kind to replace it, or --fresh to drop them all.`,
    omitted > 0 && `${count(omitted, 'older note')} did not fit.`,
    last?.added.length &&
      `What somebody added to the last handoff (${count(last.added.length, 'line')}) now follows the section.`,
    state.unpushed.length > 0 && 'Work that the remote lacks is listed as in progress. It is only in this checkout.',
    config.guard &&
      live &&
      !live.base &&
      'This is the default branch, where `pushproof hook guard` refuses commits. If that hook is installed, push a branch and run this again there.',
    `Commit ${shellWord(relative(process.cwd(), file))} by itself, and push.`,
    ...(place ? pushCommands(place) : []).map((command) => `  ${command}`),
  ];
  return { text: `${messages.filter(Boolean).join('\n')}\n` };
}
