import { loadConfig } from '../../check/config.js';
import { once } from '../../collections.js';
import type { Checkout } from '../../git/checkout.js';
import type { Finding } from '../../judge/result.js';
import { parseReport } from '../../report/parse.js';
import { type Claim, needsProof, type Subject, says } from '../../report/types.js';
import { recallAll } from '../records/sessions.js';
import { objectionToAllCommitted } from './all-committed.js';
import type { JudgedMessage } from './false-message.js';

const OPENING =
  'pushproof checked your last message, and found it false. Do what it says is done, or correct it and say plainly what is not.';
const MAX_FINDINGS = 20;
/** A count or an "only" may speak of one turn, which git cannot tell from the rest of the branch. */
const NAMED: readonly Subject['kind'][] = ['path', 'name', 'value', 'version', 'tests'];

const claimsDelivery = ({ kind, says, certainty, scopes }: Claim): boolean =>
  needsProof({ kind }) &&
  kind !== 'absence' &&
  (says.has('committed') ||
    says.has('pushed') ||
    (certainty === 'sure' && (scopes[0]?.some((each) => each.certainty === 'sure') ?? false)));

const claimsAbsence = ({ kind, paths, scopes }: Claim): boolean =>
  kind === 'absence' && paths.length + (scopes[0]?.length ?? 0) > 0;

/** Pasted output may be an example, and what CI ran is not the session's to show. */
const claimsTestsPass = ({ testScope, testCount, isPasted, says, subjects }: Claim): boolean =>
  (testScope?.kinds.includes('tests') || (testScope?.kinds.length === 0 && testCount !== undefined)) &&
  !isPasted &&
  !says.has('fails') &&
  !says.has('earlier') &&
  !subjects.some(({ kind }) => kind === 'ci');

/** The claim as far as a working tree can contradict it. What is told as `earlier` may be from before the branch. */
function asNamedWork(claim: Claim): Claim | Claim[] {
  const subjects = claim.subjects.filter(({ kind, certainty }) => NAMED.includes(kind) && certainty === 'sure');
  const isHeld = claim.kind === 'work' && claim.certainty === 'sure' && !claim.says.has('earlier');
  return isHeld && subjects.length > 0
    ? { ...claim, subjects: claim.subjects.filter(({ kind }) => NAMED.includes(kind)), scopes: [], fallbacks: [] }
    : [];
}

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
    (isDelivered && !says(parsed, 'local')) || claimsDelivery(claim) || claimsAbsence(claim);
  const remote = { ...parsed, claims: parsed.claims.filter(isOfRemote) };
  const local = { ...parsed, claims: parsed.claims.filter((claim) => !isOfRemote(claim)).flatMap(asNamedWork) };
  const tested = { ...parsed, claims: parsed.claims.filter(claimsTestsPass) };
  const config = once(() => loadConfig(checkout.root, checkout.git.log));
  const checks: (false | (() => Promise<JudgedMessage>))[] = [
    says(parsed, 'clean') &&
      !says(parsed, 'local') &&
      (async () => ({ objection: await objectionToAllCommitted(checkout) })),
    tested.claims.length > 0 &&
      (async () => listOf(await (await import('./untested.js')).untested(tested, checkout, await config(), session))),
    local.claims.length > 0 &&
      (async () =>
        listOf(
          await (await import('./named-work.js')).falseWork(
            local,
            checkout,
            await config(),
            recallAll(checkout, session, 'head')[0],
          ),
        )),
    remote.claims.length > 0 &&
      (async () => (await import('./false-message.js')).judgeOnRemote(remote, checkout, await config())),
  ];
  // A message is sent back only once, so it gets every fault that could be checked.
  const settled = await Promise.allSettled(checks.flatMap((check) => (check ? check() : [])));
  const judged = settled.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const objections = judged.flatMap(({ objection }) => objection || []);
  if (objections.length > 0) return { objection: [OPENING, ...objections].join('\n\n') };
  for (const each of settled) if (each.status === 'rejected') throw each.reason;
  return { summary: isDelivered ? judged.at(-1)?.summary : undefined };
}
