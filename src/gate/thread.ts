import type { Config } from '../config/config.js';
import { CheckError } from '../errors.js';
import type { Forge, Post, PullRequest, Revision } from '../forge/forge.js';
import type { Waiver } from '../judge/result.js';
import { labelOf } from '../judge/trace.js';
import type { Agent } from '../report/authors/agents.js';
import { type Author, isBot, isNamed, isSameAuthor } from '../report/authors/identify.js';
import { detect } from '../report/detection/detect.js';
import { parseReport } from '../report/parse.js';
import { substanceOf } from '../report/substance.js';
import type { Report } from '../report/types.js';
import type { Submission, Written } from '../resolve/types.js';
import { excerpt, quote } from '../text/quote.js';
import { answeredBy } from './answers.js';
import type { Services } from './services.js';

export interface StandingWaiver extends Waiver {
  author: Author;
  at: number;
}

export interface Thread {
  reports: Submission[];
  /** Posts that paste evidence and assert nothing. */
  support: Submission[];
  waivers: StandingWaiver[];
  /** The authors known to have write access. */
  writers: ReadonlySet<string>;
  /** The agent that wrote the description, by login or by signature. */
  agent?: string;
}

type Posted = Extract<Written, { kind: 'posted' }>;

const WAIVE = /^\s*\/pushproof[ \t]+waive[ \t]+(\S[^\r\n]*)/i;
/** A stranger may be a private member, so some are looked up; a crowd of them must not use up the rate limit. */
const MAX_STRANGERS = 5;

/** Finds the reports and waivers that count, and when each report was written. */
export async function readThread(
  pull: PullRequest,
  { forge, log }: Services,
  config: Config,
  agents: readonly Agent[],
): Promise<Thread> {
  const posts = pull.posts
    .filter(
      ({ author, body }) =>
        body.trim() !== '' && !config['ignore-authors'].some((login) => isNamed(author, login, agents)),
    )
    .map((post) => ({ post, ...detect(parseReport(post.body), post.source.kind, post.author, agents) }));
  for (const { post, report, reason } of posts)
    log.debug(`${labelOf(post.source)}: ${report ? 'a' : 'no'} report: ${reason.name}`);
  const candidates = posts.flatMap(({ report, ...rest }) => (report ? [{ ...rest, report }] : []));
  const waiving = pull.posts.filter(
    ({ body, author, editedAt, source }) =>
      WAIVE.test(body) && !isBot(author) && !editedAt && source.kind !== 'description',
  );

  const isInsider = (author: Author): boolean => isBot(author) || isSameAuthor(author, pull.author, agents);
  const needsAccess = candidates.filter(
    ({ post, report }) => !isBot(post.author) && (!isInsider(post.author) || report.replaces.length > 0),
  );
  const writers = await findWriters([...waiving.toReversed(), ...needsAccess.map(({ post }) => post)], forge);
  const counted = candidates.filter(({ post }) => isInsider(post.author) || writers.has(post.author.login));

  const revisions = await forge.revisions(counted.map(({ post }) => post).filter(({ editedAt }) => editedAt));
  const submission = ({ post, report, agent }: (typeof counted)[number]): Submission => {
    const timeOf = (part: (report: Report) => string): Posted =>
      whenWritten(post, revisions.get(post.nodeId) ?? [], (body) => {
        const revision = detect(parseReport(body), post.source.kind, post.author, agents).report;
        return revision && part(revision);
      });
    const replacesAt =
      report.replaces.length > 0
        ? timeOf(({ replaces }) => JSON.stringify(replaces.map(({ target }) => target))).to
        : undefined;
    return {
      source: post.source,
      parsed: report,
      author: post.author,
      agent: agent?.id,
      written: timeOf(substanceOf),
      answers: answeredBy(post, posts),
      replacesAt,
    };
  };
  return {
    reports: counted.filter(({ isOnlyEvidence }) => !isOnlyEvidence).map(submission),
    support: counted.filter(({ isOnlyEvidence }) => isOnlyEvidence).map(submission),
    waivers: waiving
      .filter(({ author }) => writers.has(author.login))
      .map(({ author, body, createdAt, source }) => ({
        author,
        by: author.login,
        reason: excerpt(WAIVE.exec(body)?.[1] ?? '', 200),
        url: source.url,
        at: createdAt,
      })),
    writers,
    agent: posts.find(({ post }) => post.source.kind === 'description')?.agent?.id,
  };
}

async function findWriters(posts: readonly Post[], forge: Forge): Promise<Set<string>> {
  const loginsOf = (isStranger: boolean): string[] => [
    ...new Set(posts.filter((post) => post.isStranger === isStranger).map(({ author }) => author.login)),
  ];
  const writers = new Set<string>();
  const insiders = loginsOf(false);
  for (const login of new Set([...insiders, ...loginsOf(true).slice(0, MAX_STRANGERS)])) {
    const canWrite = await forge.canWrite(login);
    if (canWrite) writers.add(login);
    if (canWrite === undefined && insiders.includes(login))
      throw new CheckError(
        `The token may not look up whether ${quote(login)} has write access; use one with push access to the repository.`,
      );
  }
  return writers;
}

/** A post was written at its last revision that changed its claims or evidence. An erased revision widens that to a range. */
function whenWritten(
  { body, createdAt, editedAt }: Post,
  revisions: readonly Revision[],
  substance: (body: string) => string | undefined,
): Posted {
  if (!editedAt) return { kind: 'posted', from: createdAt, to: createdAt };
  const current = substance(body);
  // GitHub calls a revision's text a diff. Unless the newest is the whole post, none can be compared.
  const newest = revisions.at(-1)?.body;
  if (newest === undefined || substance(newest) !== current) return { kind: 'posted', from: createdAt, to: editedAt };
  let [to, from] = [editedAt, editedAt];
  let isErased = false;
  for (const { at, body: text } of revisions.toReversed()) {
    if (text !== undefined && substance(text) !== current) return { kind: 'posted', from, to };
    from = at;
    isErased ||= text === undefined;
    if (!isErased) to = at;
  }
  return { kind: 'posted', from: createdAt, to };
}
