import { mapAll } from '../../collections.js';
import type { Config } from '../../config/config.js';
import { type Checkout, changedFiles } from '../../git/checkout.js';
import { levelsFor } from '../../judge/levels.js';
import { type Finding, isError } from '../../judge/result.js';
import { findingsOf, runRules } from '../../judge/run.js';
import type { Report } from '../../report/types.js';
import { changedSince } from '../fingerprint.js';
import { testActivityIn } from '../records/runs.js';

const MAX_RUNS = 20;

/** Holds claims that tests pass against the session's runs, unless one may have gone unseen. */
export async function untested(parsed: Report, checkout: Checkout, config: Config, session = ''): Promise<Finding[]> {
  const seen = testActivityIn(checkout, session);
  const told = seen.filter((each) => each !== 'no');
  const runs = told
    .filter((each) => each !== 'maybe')
    .filter(({ root }) => root === checkout.root)
    .slice(-MAX_RUNS);
  if (seen.length === 0 || told.at(-1) !== runs.at(-1)) return [];
  const dirty = await changedFiles(checkout);
  const changes = await mapAll(runs, async ({ code }) => (code ? changedSince(checkout, code, dirty) : []));
  const current = runs.filter((_, at) => changes[at]?.length === 0);
  const stale = runs.findLast((run) => !current.includes(run));
  const since = told.slice(stale ? told.indexOf(stale) + 1 : 0);
  const tests = { current, changed: changes.at(-1) ?? [], mayHaveMore: since.length > current.length };
  return findingsOf(await runRules((rule) => rule.checkSession?.(parsed, tests), levelsFor(config, {}))).filter(
    isError,
  );
}
