import { memoised, unique } from '../collections.js';
import type { Config } from '../config/config.js';
import { CheckError } from '../errors.js';
import type { Forge, Post, PullRequest } from '../forge/forge.js';
import { labelOf } from '../judge/trace.js';
import type { Logger } from '../log.js';
import type { Agent } from '../report/authors/agents.js';
import { type Author, isBot, isNamed, isSameAuthor } from '../report/authors/identify.js';
import { detect } from '../report/detection/detect.js';
import { emptyReport, parseReport } from '../report/parse.js';
import type { Report } from '../report/types.js';
import type { Submission } from '../resolve/types.js';
import { quote } from '../text/quote.js';
import type { ReadPost } from './answers.js';
import { answeredBy, askedBefore } from './answers.js';
import { readEdits } from './edits.js';
import type { Services } from './services.js';
import type { WaiverRequest } from './waivers.js';
import { asksForWaiver, waiverRequest } from './waivers.js';

export interface Thread {
  reports: Submission[];
  /** Posts that paste evidence and assert nothing. */
  support: Submission[];
  waivers: WaiverRequest[];
  /** The authors known to have write access. */
  writers: ReadonlySet<string>;
  /** Looks up an author that no post has called for yet. */
  canWrite(author: Author): Promise<boolean>;
  /** The agent that wrote the description, by login or by signature. */
  agent?: string;
}

/** A stranger may be a private member, so some are looked up; a crowd of them must not use up the rate limit. */
const MAX_STRANGERS = 5;

/** Finds the reports and waivers that count, and when each report was written. */
export async function readThread(
  pull: PullRequest,
  { forge, log }: Services,
  config: Config,
  agents: readonly Agent[],
): Promise<Thread> {
  const parse = memoised((body: string) => parseReport(body));
  const posts = pull.posts
    .filter(
      ({ author, body }) =>
        body.trim() !== '' && !config['ignore-authors'].some((login) => isNamed(author, login, agents)),
    )
    .map((post) => ({ post, ...detect(parse(post.body), post.source.kind, post.author, agents) }));
  for (const { post, report, reason } of posts)
    log.debug(`${labelOf(post.source)}: ${report ? 'a' : 'no'} report: ${reason.name}`);
  const candidates = posts.filter(({ report }) => report);
  const waiving = pull.posts.filter(asksForWaiver);

  const isInsider = (author: Author): boolean => isBot(author) || isSameAuthor(author, pull.author, agents);
  const needsAccess = candidates.filter(
    ({ post, report }) => !isBot(post.author) && (!isInsider(post.author) || report?.replaces.length),
  );
  const writers = await findWriters([...waiving.toReversed(), ...needsAccess.map(({ post }) => post)], forge, log);
  const counted = candidates.filter(({ post }) => isInsider(post.author) || writers.has(post.author.login));
  const revisions = await forge.revisions(counted.map(({ post }) => post).filter(({ editedAt }) => editedAt));

  const submission = (each: ReadPost): Submission => {
    const { post, agent } = each;
    const { source, author, nodeId } = post;
    const read = (body: string): Report => detect(parse(body), source.kind, author, agents).report ?? emptyReport();
    const { report, addedAt, ...times } = readEdits(post, revisions.get(nodeId) ?? [], agents, read);
    const answers = answeredBy(each, posts);
    return {
      source,
      parsed: report,
      author,
      agent: agent?.id,
      answers,
      askedAt: askedBefore(addedAt, posts),
      ...times,
    };
  };
  return {
    reports: counted.filter(({ isOnlyEvidence }) => !isOnlyEvidence).map(submission),
    support: counted.filter(({ isOnlyEvidence }) => isOnlyEvidence).map(submission),
    waivers: waiving.map((post) => waiverRequest(post, writers)),
    writers,
    canWrite: async (author) => !isBot(author) && (await forge.canWrite(author.login)) === true,
    agent: posts.find(({ post }) => post.source.kind === 'description')?.agent?.id,
  };
}

async function findWriters(posts: readonly Post[], forge: Forge, log: Logger): Promise<Set<string>> {
  const loginsOf = (isStranger: boolean): string[] =>
    unique(
      posts.filter((post) => post.isStranger === isStranger && !isBot(post.author)).map(({ author }) => author.login),
    );
  const writers = new Set<string>();
  const insiders = loginsOf(false);
  for (const login of new Set([...insiders, ...loginsOf(true).slice(0, MAX_STRANGERS)])) {
    let canWrite = await forge.canWrite(login);
    if (canWrite === undefined && insiders.includes(login)) {
      const cause = `The token may not look up whether ${quote(login)} has write access`;
      if (!forge.isReadOnly) throw new CheckError(`${cause}; use one with push access to the repository.`);
      canWrite = posts.some(({ author, isMember }) => author.login === login && isMember);
      log.warn(`${cause}, so GitHub's badge on the post decides: ${canWrite ? 'yes' : 'no'}.`);
    }
    if (canWrite) writers.add(login);
  }
  return writers;
}
