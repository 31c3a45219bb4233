import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '../../check/config.js';
import { handoffFile, handoffPaths } from '../../check/handoff-files.js';
import { CheckError } from '../../errors.js';
import { readInputFile } from '../../files/read.js';
import { askRemote, defaultBranchOf } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { failedResult, type Result, type Verdict, verdictOf } from '../../judge/result.js';
import { renderText } from '../../render/text.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import { PULL_COMMAND } from '../../text/commands.js';
import { decode } from '../../text/decode.js';
import { quote } from '../../text/quote.js';
import { behindRemote, changesSince, lastTurnDifferences, notesSince } from './since.js';

export interface Resumption {
  verdict: Verdict;
  /** The verdict and the warnings come first, since a client may cut the text short. */
  text: string;
  /** Whether there is a handoff, a note or a turn to tell of. */
  hasNews: boolean;
}

/** The handoff, verified, with everything that happened after it. It is shown even where it cannot be verified. */
export async function resume(
  checkout: Checkout,
  options: { remote?: string; branch?: string } = {},
): Promise<Resumption> {
  const path = await chooseHandoff(checkout);
  const result = path ? await verifyHandoff(checkout, path, options) : undefined;
  const handoff = path && (decode(readInputFile(join(checkout.root, path))).text ?? '');
  const checkpoint =
    result?.reports[0]?.evidenceTip ??
    (path && (await checkout.git.attempt(['rev-list', '--max-count=1', 'HEAD', '--', path]))) ??
    undefined;
  const writtenAt = path ? statSync(join(checkout.root, path)).mtimeMs : 0;
  const since = await changesSince(checkout, checkpoint || undefined);
  const writtenOn = handoff ? branchOf(handoff) : undefined;
  const isOthers = writtenOn !== undefined && ![checkout.branch, options.branch].includes(writtenOn);
  const elsewhere = path ? undefined : await onRemote(checkout, options).catch(() => null);
  const sections: [title: string, lines: readonly string[]][] = [
    [
      "This handoff is another branch's",
      isOthers
        ? [
            `It was written on ${quote(writtenOn, 200)}, and this checkout is on ${checkout.branch ? quote(checkout.branch, 200) : 'no branch'}. Its next steps may not be yours.`,
          ]
        : [],
    ],
    ['The remote has a handoff', elsewhere ?? []],
    ['Verification', result ? [renderText(result).trimEnd(), ...(await behindRemote(checkout, result))] : []],
    ['The last logged turn differs from this checkout', lastTurnDifferences(checkout)],
    [
      `The handoff, ${quote(path ?? '', 200)}`,
      handoff ? [handoff.replace(/^<!-- \/?pushproof:.*\n?/gm, '').trimEnd()] : [],
    ],
    ['Since its checkpoint', since.lines],
    ['Notes captured since', notesSince(checkout, since.commits, writtenAt)],
  ];
  const shown = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `=== ${title} ===\n${lines.join('\n')}\n`);
  const none = `This checkout has no handoff${elsewhere === null ? ', and the remote could not be asked for one' : ''}. \`pushproof handoff\` writes one.\n`;
  const text = [...(path || elsewhere?.length ? [] : [none]), ...shown].join('\n');
  return { verdict: result?.verdict ?? 'none', text, hasNews: shown.length > 0 };
}

/** Advice to pull, if the checkout is behind a remote branch that has a handoff. */
async function onRemote(checkout: Checkout, options: { remote?: string; branch?: string }): Promise<string[]> {
  const live = await askRemote(checkout, options);
  const behind = await behindRemote(checkout, { head: live.tip, branch: live.name });
  if (behind.length === 0) return [];
  const isHandoffPath = handoffMatcher((await loadConfig(checkout.root)).handoffs);
  const { withBranch } = await import('../../check/branch.js');
  const files = await withBranch(checkout, live, { isHandoffPath }, ({ repository }) =>
    repository.files(live.tip ?? ''),
  );
  return [...files.keys()].some(isHandoffPath)
    ? [...behind, `Run \`${PULL_COMMAND}\`, then \`pushproof resume\`.`]
    : [];
}

/** The branch in the title that `handoff` writes, else the one that the evidence asks the remote for. */
const branchOf = (handoff: string): string | undefined =>
  [...handoff.matchAll(/^# (?:Handoff|WAKE|BRIEF): `(.+)`\s*$|^[\da-f]{40,64}\s+refs\/heads\/(.+?)\s*$/gm)]
    .map(([, titled, asked]) => titled ?? asked)
    .at(-1);

/** The file that `handoff` writes, else the one that was changed last. */
async function chooseHandoff(checkout: Checkout): Promise<string | undefined> {
  const config = await loadConfig(checkout.root);
  const own = handoffFile(config, checkout.branch);
  if (existsSync(join(checkout.root, own))) return own;
  const paths = await handoffPaths(checkout, handoffMatcher(config.handoffs));
  if (paths.length < 2) return paths[0];
  const changed = await checkout.git.attempt([
    'log',
    '--max-count=1',
    '--format=',
    '--name-only',
    '-z',
    '--',
    ...paths,
  ]);
  return paths.findLast((path) => changed?.split('\0').includes(path)) ?? paths.at(-1);
}

/** Judges what the branch added, as the gate would. A handoff that the branch only inherited is judged whole. */
async function verifyHandoff(
  checkout: Checkout,
  path: string,
  options: { remote?: string; branch?: string },
): Promise<Result> {
  // A session that starts with no handoff should not wait for the reader to load.
  const { verify } = await import('../../check/verify.js');
  const { root } = checkout;
  const { log } = checkout.git;
  try {
    const all = await verify({ ...options, repo: root, log });
    const reports = all.reports.filter(({ source, verdict }) => source.path === path && verdict !== 'no-claims');
    if (reports.length > 0) return { ...all, reports, findings: [], verdict: verdictOf(reports, []) };
    // A branch that is not pushed yet has its inherited handoff from the default branch.
    const branch = all.head ? options.branch : await defaultBranchOf(checkout);
    const whole = await verify({ ...options, branch, repo: root, files: [join(root, path)], log });
    return { ...whole, findings: [] };
  } catch (error) {
    if (error instanceof CheckError) return failedResult(error.message);
    throw error;
  }
}
