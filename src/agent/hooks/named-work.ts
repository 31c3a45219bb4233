import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { withBranch } from '../../check/branch.js';
import { asSubmission } from '../../check/judge.js';
import { defined } from '../../collections.js';
import type { Config } from '../../config/config.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, ignoredAmong, openCheckout } from '../../git/checkout.js';
import { remotesFor } from '../../git/remotes.js';
import { withSnapshot } from '../../git/snapshot.js';
import { judgeAll } from '../../judge/judge.js';
import { type Finding, isError } from '../../judge/result.js';
import { placesIn } from '../../report/places.js';
import type { Report } from '../../report/types.js';
import { ruleById } from '../../rules/index.js';
import { hasFileName } from '../../text/file-kinds.js';
import { pathFinder } from '../../text/path.js';
import { recallAll } from '../records/sessions.js';

const NO_REMOTE = { name: '', url: '', address: '' };

/** Where the work that a message may mean begins: where the branch does, or the session if that is earlier. */
async function baseOf(checkout: Checkout, startedAt?: string): Promise<string | undefined> {
  const main = await defaultBranchOf(checkout);
  const fork = main && main !== checkout.branch ? `refs/remotes/${remotesFor(checkout)[0].name}/${main}` : undefined;
  const points = defined([fork, startedAt]);
  return points.length > 0 ? checkout.git.attempt(['merge-base', '--octopus', 'HEAD', ...points]) : undefined;
}

async function contradictedBy(
  checkout: Checkout,
  parsed: Report,
  config: Config,
  startedAt?: string,
): Promise<Finding[]> {
  const sha = await baseOf(checkout, startedAt);
  const [judged] =
    (await withSnapshot(checkout, (snapshot) => {
      const base = sha ? { name: sha, sha } : undefined;
      const branch = {
        remote: NO_REMOTE,
        source: NO_REMOTE,
        name: checkout.branch ?? 'HEAD',
        tip: snapshot.head,
        base,
      };
      // Like a comment, a message may tell of a part of the work, and of work that a later commit replaced.
      const message = { ...asSubmission(parsed, config), source: { kind: 'comment' as const }, needsNoProof: true };
      return withBranch(snapshot, branch, { isHandoffPath: () => false }, (context) =>
        judgeAll(context, [message], config, checkout.git.log),
      );
    })) ?? [];
  return judged?.result.findings.filter((finding) => isError(finding) && ruleById(finding.rule).contradicts) ?? [];
}

/** A route looks like an absolute path, so it must be there or end as a file does. */
function isOutside(word: string, root: string): boolean {
  const path = resolve(root, word.replace(/^(?:~|\$HOME)(?=\/)/, homedir()));
  return (
    /\/\.?\w/.test(word) && !`${path}${sep}`.startsWith(resolve(root) + sep) && (hasFileName(word) || existsSync(path))
  );
}

/** Holds claims against the working tree, with no remote. Work that git does not see there accuses nobody. */
export async function falseWork(
  parsed: Report,
  checkout: Checkout,
  config: Config,
  session?: string,
): Promise<Finding[]> {
  if (placesIn(parsed.lines).words.some((word) => isOutside(word, checkout.root))) return [];
  const [startedAt] = recallAll(checkout, session, 'head');
  const report = { ...parsed, citations: [], evidence: [] };
  if ((await contradictedBy(checkout, report, config, startedAt)).length === 0) return [];
  // Listing what is ignored is slow, so it waits until there is something to excuse.
  const ignored = pathFinder(await ignoredAmong(checkout, []));
  const claims = parsed.claims.filter(({ text }) =>
    placesIn([text]).words.every((word) => !/[./]/.test(word) || ignored(word).length === 0),
  );
  let findings = await contradictedBy(checkout, { ...report, claims }, config, startedAt);
  // The agent, or its subagent, may have worked in another worktree.
  for (const [, root = ''] of (await checkout.git.text(['worktree', 'list', '--porcelain'])).matchAll(
    /^worktree (.+)\nHEAD/gm,
  )) {
    if (findings.length === 0 || root === checkout.root || !existsSync(root)) continue;
    const there = await contradictedBy(await openCheckout(root), { ...report, claims }, config, startedAt);
    findings = findings.filter(({ line }) => there.some((each) => each.line === line));
  }
  return findings;
}
