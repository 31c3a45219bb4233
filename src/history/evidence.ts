import { filterAll } from '../collections.js';
import { type Citation, citationsOf, type Evidence, type Log, type Proof } from '../report/types.js';
import { branchAsRead } from '../text/decode.js';
import { digitsOf } from './locate.js';
import { type Context, type CurrentEvidence, type Locations, onBranch, type Target } from './types.js';

export function isSameCommit(one: Citation, other: Citation): boolean {
  const [first, second] = [digitsOf(one), digitsOf(other)];
  return first.startsWith(second) || second.startsWith(first);
}

const asksRemote = ({ via }: Proof): boolean => via === 'ls-remote' || via === 'push';

/** Whether a proof shows the remote at the evidence tip. */
function showsMatch(proof: Proof, tip: Citation | undefined): boolean {
  if (proof.failure || proof.ahead || proof.behind) return false;
  return !proof.commit || !tip || isSameCommit(proof.commit, tip);
}

/** Finds the evidence tip, sets earlier snapshots aside, and picks the proof that decides. */
export async function currentEvidence(
  evidence: readonly Evidence[],
  locations: Locations,
  { repository, target: real }: Context,
): Promise<CurrentEvidence> {
  const target = { ...real, branch: branchAsRead(real.branch) };
  const precedes = async (older?: string, newer?: string): Promise<boolean> =>
    older !== undefined && newer !== undefined && older !== newer && repository.reaches(newer, older);
  const isOlder = async (one: Citation, other: Citation): Promise<boolean> => {
    const [first, second] = [locations.get(one), locations.get(other)];
    // The hashes as they were pasted decide. A rebase may have put their equivalents in another order.
    if (await precedes(first?.sha, second?.sha)) return true;
    if (await precedes(second?.sha, first?.sha)) return false;
    if (onBranch(first) === onBranch(second)) return first?.state === 'rewritten' && second?.state === 'on-branch';
    return precedes(onBranch(first), onBranch(second));
  };
  // Where ancestry cannot tell, what was pasted later is newer.
  const newest = async (citations: readonly Citation[]): Promise<Citation | undefined> => {
    let best: Citation | undefined;
    for (const each of citations) if (!best || !(isSameCommit(each, best) || (await isOlder(each, best)))) best = each;
    return best;
  };

  const allLogs = evidence.filter((item) => item.kind === 'log');
  const tops = new Map<Log, Citation>();
  for (const log of allLogs) {
    const [first, last] = [log.entries[0]?.commit, log.entries.at(-1)?.commit] as [Citation, Citation];
    const isReversed = log.order === 'oldest-first' || (log.order !== 'newest-first' && (await isOlder(first, last)));
    tops.set(log, isReversed ? last : first);
  }
  const topOf = (log: Log): Citation => tops.get(log) as Citation;
  const heads = evidence.flatMap((item) => {
    if (item.kind === 'log') return item.reach === 'head' ? [topOf(item)] : [];
    return item.kind === 'head' && item.commit ? [item.commit] : [];
  });
  // A log of the base or of another branch beside the branch's own is only context.
  const ownTops = [...tops.values()].filter((top) => locations.get(top)?.state !== 'elsewhere');
  const tip = (await newest(heads)) ?? (await newest(ownTops.length > 0 ? ownTops : [...tops.values()]));
  const isTip = (citation: Citation | undefined): boolean =>
    citation !== undefined && tip !== undefined && isSameCommit(citation, tip);
  const showsTip = (log: Log): boolean => log.entries.some(({ commit }) => isTip(commit));
  const lastAtTip = allLogs.findLast(showsTip);
  const logs = await filterAll(
    allLogs,
    async (log) =>
      !tip || !lastAtTip || showsTip(log) || (log.line > lastAtTip.line && !(await isOlder(topOf(log), tip))),
  );
  const current = currentItems(evidence, new Set(logs), isTip);

  const proofs = current.filter((item) => item.kind === 'proof');
  const ofBranch = (list: readonly Evidence[]): Proof[] =>
    list.filter((item): item is Proof => item.kind === 'proof' && isAbout(item, target.branch));
  const fresh = ofBranch(proofs);
  const proof =
    decidingProof(fresh.length > 0 ? fresh : ofBranch(evidence), tip) ?? absenceFromListing(proofs, current, target);
  const lastSnapshot = Math.max(
    ...current
      .filter((item) => item.kind === 'proof' && item.via === 'status')
      .slice(-1)
      .map(({ block }) => block),
    0,
  );
  return {
    tip: tip ?? proof?.commit,
    logs,
    logTips: logs.map(topOf),
    proof,
    otherBranch: otherBranch(current, proof, target, isTip),
    commits: new Set(
      [...current.filter((item) => item.kind !== 'proof'), ...(proof ? [proof] : [])].flatMap(citationsOf),
    ),
    dirty: current.filter((item) => item.kind === 'dirty').filter(({ block }) => block >= lastSnapshot),
    urls: current.filter((item) => item.kind === 'remote-url'),
  };
}

/** The evidence that is current. Output goes with the log or HEAD above it, or below it if it opens its block. */
function currentItems(
  evidence: readonly Evidence[],
  logs: ReadonlySet<Log>,
  isTip: (citation?: Citation) => boolean,
): Evidence[] {
  const decorating = new Set(
    evidence.flatMap((item) => (item.kind === 'log' ? item.entries.map(({ commit }) => commit) : [])),
  );
  const currency = (item: Evidence): boolean | undefined => {
    if (item.kind === 'log') return logs.has(item);
    return item.kind === 'head' && item.commit && !decorating.has(item.commit) ? isTip(item.commit) : undefined;
  };
  const opening = new Map<number, boolean>();
  for (const item of evidence) {
    const isCurrent = currency(item);
    if (isCurrent !== undefined && !opening.has(item.block)) opening.set(item.block, isCurrent);
  }
  let isCurrent = true;
  let block = 0;
  return evidence.filter((item) => {
    if (item.block !== block) isCurrent = opening.get(item.block) ?? isCurrent;
    block = item.block;
    isCurrent = currency(item) ?? isCurrent;
    return isCurrent || (item.kind === 'proof' && isTip(item.commit));
  });
}

/** The branch that a proof speaks of. A tracking ref has the remote's name in front. */
const branchOf = (proof: Proof): string | undefined =>
  asksRemote(proof) ? proof.ref : proof.ref?.slice(proof.ref.indexOf('/') + 1);

function isAbout(proof: Proof, branch: string): boolean {
  return proof.ref === undefined || (branchOf(proof) === branch && (asksRemote(proof) || proof.ref !== branch));
}

function decidingProof(all: readonly Proof[], tip: Citation | undefined): Proof | undefined {
  const answered = all.filter((proof) => !proof.mayBeInstruction);
  const proofs = answered.length > 0 ? answered : all;
  const direct = proofs.findLast(asksRemote);
  // What the remote itself answered outranks a tracking ref, except that work may be committed after a push.
  return direct && (direct.via === 'ls-remote' || !showsMatch(direct, tip)) ? direct : proofs.at(-1);
}

/** A listing of the remote's branches that lacks the one the checkout is on. */
function absenceFromListing(
  proofs: readonly Proof[],
  current: readonly Evidence[],
  { branch }: Target,
): Proof | undefined {
  const listing = proofs.find(({ via }) => via === 'ls-remote');
  const isOnBranch = current.some((item) => item.kind === 'head' && item.branch === branch);
  return listing && isOnBranch
    ? { kind: 'proof', via: 'ls-remote', failure: 'empty', line: listing.line, block: listing.block }
    : undefined;
}

function otherBranch(
  current: readonly Evidence[],
  proof: Proof | undefined,
  target: Target,
  isTip: (citation?: Citation) => boolean,
): CurrentEvidence['otherBranch'] {
  const others = current.filter(
    (item): item is Proof => item.kind === 'proof' && !isAbout(item, target.branch) && item.ref !== 'HEAD',
  );
  const pushes = others.filter(({ via, failure }) => via === 'push' && !failure);
  const push = proof?.ref === undefined ? pushes[0] : pushes.find(({ ref }) => ref === target.base?.name);
  if (push) return { name: push.ref ?? '', line: push.line, how: 'pushed to' };
  if (proof?.ref !== undefined) return undefined;
  const local = current.findLast((item) => item.kind === 'head' && item.branch !== undefined);
  const localName = local?.kind === 'head' ? local.branch : undefined;
  const compared = others.find((each) =>
    each.via === 'decoration'
      ? isTip(each.commit) && /^(?:origin|upstream)\//.test(each.ref ?? '')
      : each.via !== 'rev-parse' || isTip(each.commit),
  );
  if (local && localName && localName !== target.branch && (!proof || compared))
    return { name: localName, line: local.line, how: 'taken on' };
  if (proof || !compared || (localName === target.branch && compared.via === 'decoration')) return undefined;
  return { name: branchOf(compared) ?? '', line: compared.line, how: 'compared with' };
}
