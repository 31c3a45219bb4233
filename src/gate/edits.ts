import type { Written } from '../history/types.js';
import { addedClaims, addsTo } from '../report/additions.js';
import type { Agent } from '../report/authors/agents.js';
import { agentByLogin, isSameAuthor } from '../report/authors/identify.js';
import { contentKey, evidenceKey } from '../report/substance.js';
import { type Claim, needsProof, type Report } from '../report/types.js';
import type { Post, Revision } from './forge.js';

type Posted = Extract<Written, { kind: 'posted' }>;

/** A parsed revision of a post. An erased one has no report. */
interface ParsedRevision {
  at: number;
  isAuthors: boolean;
  report?: Report;
}

export interface Edits {
  /** The post as its author has it, without the ticks of others. */
  report: Report;
  written: Posted;
  /** When each claim that the first revision lacked was added. */
  addedAt: ReadonlyMap<Claim, number>;
  changedAt?: number;
  replacesAt: number;
}

const BOX = /^([ \t>]*(?:[-*+]|\d+[.)]) +)\[([ xX])\](.*)$/gm;

const ticksOf = (body: string): Set<string> =>
  new Set([...body.matchAll(BOX)].flatMap(([, , mark, item = '']) => (mark === ' ' ? [] : item.trim())));

/** Each revision's text, with the boxes that others ticked left open. */
function withoutTicksOfOthers(revisions: readonly Revision[], isAuthors: (revision: Revision) => boolean): Revision[] {
  let ticked: ReadonlySet<string> | undefined;
  let ofOthers: ReadonlySet<string> = new Set();
  return revisions.map((revision) => {
    const [before, now] = [ticked, revision.body === undefined ? undefined : ticksOf(revision.body)];
    ticked = now;
    if (!now) return revision;
    const isOthers = (item: string): boolean =>
      ofOthers.has(item) || (!isAuthors(revision) && before?.has(item) === false);
    ofOthers = new Set([...now].filter(isOthers));
    const body = revision.body?.replace(BOX, (line, opening: string, _mark, item: string) =>
      ofOthers.has(item.trim()) ? `${opening}[ ]${item}` : line,
    );
    return { ...revision, body };
  });
}

/**
 * Dates a post by when its evidence and the last of its author's claims first appeared, so that rewording, undoing
 * and other people's edits do not redate it. An erased revision widens the time to a range.
 */
export function readEdits(
  post: Post,
  revisions: readonly Revision[],
  agents: readonly Agent[],
  read: (body: string) => Report,
): Edits {
  const { body, author, createdAt, editedAt } = post;
  const whole = read(body);
  const newest = revisions.at(-1)?.body;
  // A forge may give no revisions, or only a diff of each. Unless the newest is the whole post, none can be compared.
  if (!editedAt || newest === undefined || contentKey(read(newest)) !== contentKey(whole)) {
    const to = editedAt ?? createdAt;
    return { report: whole, written: { kind: 'posted', from: createdAt, to }, addedAt: new Map(), replacesAt: to };
  }
  // An agent may edit a description that stands under the login of the person who started it.
  const isAuthors = ({ editor = author }: Revision): boolean =>
    isSameAuthor(editor, author, agents) || agentByLogin(editor, agents) !== undefined;
  const versions = withoutTicksOfOthers(revisions, isAuthors).map(
    (each): ParsedRevision => ({
      at: each.at,
      isAuthors: isAuthors(each),
      report: each.body === undefined ? undefined : read(each.body),
    }),
  );
  const report = versions.at(-1)?.report ?? whole;
  const lacking = versions.map((version) => version.report && addedClaims(report, version.report));
  const firstWith = new Map(
    report.claims.map((claim) => [claim, lacking.findIndex((claims) => claims?.has(claim) === false)]),
  );
  const added = [...firstWith].filter(([, at]) => at > 0 && versions[at]?.isAuthors);
  const evidence = evidenceKey(report);
  const last = Math.max(
    versions.findIndex((version) => version.report && evidenceKey(version.report) === evidence),
    ...added.map(([, at]) => at),
  );
  // What others wrote into it is not the author's claim, unless they also brought the evidence for it.
  const isOthers = (claim: Claim): boolean => {
    const at = firstWith.get(claim) ?? 0;
    const [before, version] = [versions[at - 1]?.report, versions[at]];
    return (
      before !== undefined &&
      version?.isAuthors === false &&
      evidenceKey(before) === evidenceKey(version.report ?? before)
    );
  };
  const own = report.claims.filter((claim) => !isOthers(claim));
  const known = versions.slice(0, last).findLastIndex((version) => version.report);
  const targetsOf = (version?: Report): string => JSON.stringify(version?.replaces.map(({ target }) => target));
  const timeOf = (at: number): number => (at === 0 ? createdAt : (versions[at]?.at ?? editedAt));
  return {
    report: own.some(needsProof) ? { ...report, claims: own } : report,
    written: { kind: 'posted', from: timeOf(known + 1), to: timeOf(last) },
    addedAt: new Map(added.flatMap(([claim, at]) => (versions[at - 1]?.report ? [[claim, timeOf(at)]] : []))),
    changedAt: versions.findLast(({ report: now }, at) => {
      const before = versions[at - 1]?.report;
      return now && before && addsTo(now, before);
    })?.at,
    replacesAt: timeOf(versions.findLastIndex((version) => targetsOf(version.report) !== targetsOf(report)) + 1),
  };
}
