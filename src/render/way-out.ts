import type { Result } from '../judge/result.js';
import { evidenceCommands } from '../text/commands.js';
import { quote } from '../text/quote.js';

import { demandedReport } from './wording.js';

const MAX_NAMED = 10;

/** The steps from this rejection to a passing status, complete enough for an agent that reads nothing else. */
export function wayOut({ reports, findings, branch }: Result): string[] {
  const rejected = reports.filter(({ verdict }) => verdict === 'rejected');
  const posts = rejected.filter(({ source }) => source.kind !== 'file' && source.kind !== 'stdin');
  const files = rejected.flatMap(({ source }) => (source.path ? [quote(source.path, 120)] : []));
  const isOwed = demandedReport(findings) !== undefined;
  if (rejected.length === 0 && !isOwed) return [];
  const isOnPull = isOwed || rejected.some(({ source }) => source.pullRequest !== undefined);

  const named = posts.map(({ source }) => `Replaces: ${source.kind === 'description' ? 'description' : source.url}`);
  const replaces = named.length > MAX_NAMED ? ['Replaces: all'] : named;
  const transcript = evidenceCommands({ remoteName: 'origin', branch: branch ?? '' }).flatMap((command) => [
    `$ ${command}`,
    '<its output>',
  ]);
  const form = [
    '## Status report',
    '',
    '- <what is done> (<hash of its pushed commit>)',
    '',
    '```',
    ...transcript,
    '```',
    ...(replaces.length > 0 ? ['', ...replaces] : []),
  ];
  const steps = [
    posts.length > 0
      ? 'Push the work. Then edit the rejected text into this form, or post a new comment with the `Replaces:` line:'
      : '',
    posts.length === 0 && isOwed ? 'Push the work, then post a comment in this form:' : '',
    posts.length === 0 && !isOwed ? 'Push the work, then give the claims and the evidence in this form:' : '',
    ['````md', ...(posts.length > 0 || isOwed ? form : form.slice(2)), '````'].join('\n'),
    files.length > 0
      ? `A file is fixed only by a commit: correct ${files.slice(0, MAX_NAMED).join(', ')}, commit nothing else with it, and push.`
      : '',
    isOnPull ? 'Or a person with write access, other than the author, can comment `/pushproof waive <reason>`.' : '',
  ];
  return ['#### How to pass', ...steps.filter(Boolean)];
}
