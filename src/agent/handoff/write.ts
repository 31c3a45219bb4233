import { join, relative } from 'node:path';
import { handoffFile } from '../../check/handoff-files.js';
import { loadConfig } from '../../config/load.js';
import { readForEditing, writeAtomically } from '../../files/edit.js';
import { type Checkout, changedFiles } from '../../git/checkout.js';
import { measureHandoff } from '../../report/handoff/format.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { HANDOFF_MARKER } from '../../report/markers.js';
import { parseReport } from '../../report/parse.js';
import { pushCommands } from '../../text/commands.js';
import { count, listed, quote, shellWord } from '../../text/quote.js';
import type { Answer } from '../answer.js';
import { prove } from '../prove.js';
import { isPrivate, notesOfBranch } from '../records/notes.js';
import { completedItem, completedItems, noteItem, openItem } from './items.js';
import { markSection, spliceSection } from './section.js';
import { type Contents, layOutHandoff, type Style } from './styles.js';
import { workOnBranch } from './work.js';

export interface HandoffOptions
  extends Partial<
    Record<'goal' | 'progress' | 'decision' | 'belief' | 'blocker' | 'next' | 'warning', readonly string[]>
  > {
  style?: Style;
  remote?: string;
  branch?: string;
}

/** Ever tighter allowances. What the agent passed is never dropped, and the rest stays in git and in the notes. */
const ALLOWANCES = [
  { commits: 25, notes: 10, linesEach: 40 },
  { commits: 18, notes: 8, linesEach: 40 },
  { commits: 12, notes: 6, linesEach: 12 },
  { commits: 8, notes: 4, linesEach: 6 },
  { commits: 5, notes: 3, linesEach: 3 },
  { commits: 3, notes: 1, linesEach: 2 },
  { commits: 1, notes: 0, linesEach: 1 },
] as const;

export async function writeHandoff(checkout: Checkout, options: HandoffOptions): Promise<Answer> {
  const config = await loadConfig(checkout.root);
  const path = handoffFile(config);
  const existing = readForEditing(join(checkout.root, path)) ?? '';
  const proving = await prove(checkout, options);
  if (proving.refusal !== undefined)
    return { isRefusal: true, text: `No handoff was written, since it could not be proved. ${proving.refusal}\n` };

  const { style = 'sections' } = options;
  const isHandoff = handoffMatcher(config.handoffs);
  const commits = await workOnBranch(checkout, proving.branch, isHandoff);
  const items = commits.slice(0, ALLOWANCES[0].commits + 1).map(completedItem);
  // When not all fit, decisions are kept before other notes, and newer before older.
  const notes = (await notesOfBranch(checkout, proving.branch.base?.sha))
    .filter((note) => !isPrivate(note))
    .sort((one, other) => Number(one.type === 'decision') - Number(other.type === 'decision'));
  const uncommitted = (await changedFiles(checkout))
    .filter((changed) => !isHandoff(changed))
    .map((changed) => quote(changed));
  const leftOver = uncommitted.length > 0 ? [`Uncommitted, so not on the remote: ${listed(uncommitted)}`] : [];
  const given = (texts: readonly string[] = []): string[] =>
    texts.filter((text) => text.trim() !== '').map((text) => openItem(text));
  const drafts = ALLOWANCES.map((allowance) => {
    const shown = notes.slice(Math.max(0, notes.length - allowance.notes));
    const noted = (isDecision: boolean): string[] =>
      shown.filter(({ type }) => (type === 'decision') === isDecision).map(({ text }) => noteItem(text));
    const contents: Contents = {
      branch: quote(proving.branch.name, 250),
      completed: completedItems(commits, items, allowance.commits),
      goal: given(options.goal),
      progress: [...given(options.progress), ...leftOver],
      decisions: [...given(options.decision), ...noted(true)],
      beliefs: given(options.belief),
      blockers: given(options.blocker),
      next: given(options.next),
      warnings: given(options.warning),
      notes: noted(false),
    };
    const lines = markSection(
      style,
      layOutHandoff(style, contents, proving.evidence, allowance.linesEach).join('\n').split('\n'),
    );
    return {
      lines,
      omitted: notes.length - shown.length,
      ...measureHandoff(parseReport(`${lines.join('\n')}\n`), path),
    };
  });
  const { lines, omitted, size, budget, unit } =
    drafts.find((draft) => draft.size <= draft.budget) ?? (drafts.at(-1) as (typeof drafts)[number]);
  const { text, kept } = spliceSection(existing, lines, path);
  writeAtomically(join(checkout.root, path), text);

  const file = shellWord(relative(process.cwd(), join(checkout.root, path)));
  const whole = measureHandoff(parseReport(text), path);
  const messages = [
    `Wrote ${path}: ${size} of ${budget} ${unit}.`,
    size > budget ? 'What you passed is over the budget by itself. It was all kept; shorten it if you can.' : '',
    size <= budget && whole.size > whole.budget
      ? `With the text around that section the file has ${whole.size} ${whole.unit}, which the gate will warn of.`
      : '',
    existing.includes(HANDOFF_MARKER) ? 'It replaces the last handoff: pass again any item that still holds.' : '',
    omitted > 0 ? `${count(omitted, 'older note')} did not fit.` : '',
    kept > 0 ? `What somebody added to the last handoff (${count(kept, 'line')}) now follows the section.` : '',
    config.guard && !proving.branch.base
      ? 'This is the default branch, where `pushproof hook guard` refuses commits. If that hook is installed, push a branch and run this again there.'
      : '',
    `Commit ${file} by itself, and push.`,
    ...pushCommands({
      remoteName: proving.branch.remote.name,
      branch: proving.branch.name,
      isDefaultBranch: !proving.branch.base,
    }).map((command) => `  ${command}`),
  ];
  return { text: `${messages.filter(Boolean).join('\n')}\n` };
}
