import { loadConfig } from '../../check/config.js';
import type { Config } from '../../config/config.js';
import type { Checkout } from '../../git/checkout.js';
import type { Finding } from '../../judge/result.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, citesCommit, hasFlag, needsProof, type Report } from '../../report/types.js';
import { objectionToAllCommitted } from './all-committed.js';
import type { JudgedMessage } from './false-message.js';

const OPENING =
  'pushproof checked your last message, and found it false. Do what it says is done, or correct it and say plainly what is not.';
const MAX_FINDINGS = 20;

const claimsDelivery = (claim: Claim): boolean =>
  needsProof(claim) &&
  claim.kind !== 'absence' &&
  (claim.flags.has('committed') || claim.flags.has('pushed') || (claim.certainty === 'sure' && citesCommit(claim)));

const claimsAbsence = ({ kind, paths, scopes }: Claim): boolean =>
  kind === 'absence' && paths.length + (scopes[0]?.length ?? 0) > 0;

/** What CI ran is not the session's to show. */
const claimsTestsPass = ({ kind, testScope, testCount, certainty, flags, subjects }: Claim): boolean =>
  (testScope?.kinds.includes('tests') || (testScope?.kinds.length === 0 && testCount !== undefined)) &&
  (kind !== 'tests' || certainty === 'sure') &&
  !flags.has('fails') &&
  !flags.has('earlier') &&
  !subjects.some(({ kind }) => kind === 'ci');

/** The claims as far as a working tree can contradict them. Earlier work, or a cited commit's, may be older than the branch. */
const namedWork = ({ claims, citations }: Report): Claim[] =>
  claims
    .filter(({ kind, certainty, flags }) => kind === 'work' && certainty === 'sure' && !flags.has('earlier'))
    .filter((claim) => !citations.some(({ line, isReference }) => isReference && line === claim.line))
    .map((claim) => ({ ...claim, scopes: [], fallbacks: [] }))
    .filter(({ subjects }) => subjects.some(({ certainty }) => certainty === 'sure'));

const listOf = (findings: readonly Finding[]): JudgedMessage => ({
  objection: findings
    .slice(0, MAX_FINDINGS)
    .map(({ rule, message }) => `[${rule}] ${message}`)
    .join('\n'),
});

/** Holds a last message against the remote, the working tree and the session's test runs. It needs no pasted proof. */
export async function judgeMessage(message: string, checkout: Checkout, session?: string): Promise<JudgedMessage> {
  const parsed = parseReport(message);
  const isDelivered = parsed.claims.some(claimsDelivery);
  // A commit or a push speaks for all the work, unless the message says that some is left over.
  const isOfRemote = (claim: Claim): boolean =>
    (isDelivered && !hasFlag(parsed, 'local')) || claimsDelivery(claim) || claimsAbsence(claim);
  const check = async (
    claims: Claim[],
    judge: (part: Report, config: Config) => Promise<JudgedMessage>,
  ): Promise<JudgedMessage> =>
    claims.length > 0 ? judge({ ...parsed, claims }, await loadConfig(checkout.root, checkout.git.log)) : {};
  // A message is sent back only once, so it gets every fault that could be checked.
  const settled = await Promise.allSettled<JudgedMessage>([
    hasFlag(parsed, 'clean') && !hasFlag(parsed, 'local')
      ? objectionToAllCommitted(checkout).then((objection) => ({ objection }))
      : {},
    check(parsed.claims.filter(claimsTestsPass), async (part, config) =>
      listOf(await (await import('./untested.js')).untested(part, checkout, config, session)),
    ),
    check(namedWork({ ...parsed, claims: parsed.claims.filter((claim) => !isOfRemote(claim)) }), async (part, config) =>
      listOf(await (await import('./named-work.js')).falseWork(part, checkout, config, session)),
    ),
    check(parsed.claims.filter(isOfRemote), async (part, config) =>
      (await import('./false-message.js')).judgeOnRemote(part, checkout, config),
    ),
  ]);
  const judged = settled.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const objections = judged.flatMap(({ objection }) => objection || []);
  if (objections.length > 0) return { objection: [OPENING, ...objections].join('\n\n') };
  for (const each of settled) if (each.status === 'rejected') throw each.reason;
  return { summary: isDelivered ? judged.at(-1)?.summary : undefined };
}
