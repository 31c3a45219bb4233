import { defined, mapAll, memoised, unique } from '../collections.js';
import type { Config } from '../config/config.js';
import { CheckError } from '../errors.js';
import { needsPushSince } from '../history/new-work.js';
import type { Submission } from '../history/types.js';
import type { Review } from '../judge/review.js';
import { labelOf } from '../judge/trace.js';
import type { Agent } from '../report/authors/agents.js';
import {
  type Author,
  agentByBranch,
  agentOfCommit,
  identifyAgent,
  isBot,
  isNamed,
  isSameAuthor,
} from '../report/authors/identify.js';
import { type Detection, detect } from '../report/detection/detect.js';
import { emptyReport, parseReport } from '../report/parse.js';
import { needsProof, type Report } from '../report/types.js';
import { quote } from '../text/quote.js';
import { type ReadPost, Requests } from './answers.js';
import { criteriaOf } from './criteria.js';
import { readEdits } from './edits.js';
import type { Post, PullRequest } from './forge.js';
import { falseReferences } from './references.js';
import type { Services } from './services.js';
import { asksForWaiver, type WaiverRequest, waiverRequest } from './waivers.js';

export interface Thread {
  reports: Submission[];
  /** Posts that paste evidence and assert nothing. */
  support: Submission[];
  /** The title, and the author's posts that are no reports. They may still mention a change. */
  otherTexts: Report[];
  /** What the reports say is dealt with, and what they say was done on the forge. */
  asked: Pick<Review, 'promised' | 'unread' | 'references'>;
  waivers: WaiverRequest[];
  /** The authors known to have write access. */
  writers: ReadonlySet<string>;
  /** Looks up an author that no post has called for yet. */
  canWrite(author: Author): Promise<boolean>;
  /** The agent that wrote the description, by login, signature, branch or commits. */
  agent?: string;
}

/** A stranger may be a private member, so some are looked up; a crowd of them must not use up the rate limit. */
const MAX_STRANGERS = 5;
const MAX_ASKING_STRANGERS = 3;

/** Finds the reports and waivers that count, and when each report was written. */
export async function readThread(
  pull: PullRequest,
  services: Services,
  config: Config,
  agents: readonly Agent[],
): Promise<Thread> {
  const { forge, log } = services;
  const parse = memoised((body: string) => parseReport(body));
  const marked =
    identifyAgent(pull.author, parse(pull.posts[0]?.body ?? ''), agents) ??
    agentByBranch(pull.branch, pull.author, agents);
  // An agent's commit does not show who wrote the description.
  const committer = marked
    ? undefined
    : defined(pull.commits.map(({ author, message }) => agentOfCommit(author, message, agents)))[0];
  const read = ({ source, author }: Post, body: string): Detection =>
    detect(parse(body), source.kind, author, agents, source.kind === 'description' ? (marked ?? committer) : undefined);
  const posts = pull.posts
    .filter(
      ({ author, body }) =>
        body.trim() !== '' && !config['ignore-authors'].some((login) => isNamed(author, login, agents)),
    )
    .map((post): ReadPost => ({ post, parsed: parse(post.body), ...read(post, post.body) }));
  for (const { post, report, reason } of posts)
    log.debug(`${labelOf(post.source)}: ${report ? 'a' : 'no'} report: ${reason.name}`);
  const candidates = posts.filter(({ report }) => report);
  const waiving = pull.posts.filter(asksForWaiver);

  const isInsider = (author: Author): boolean => isBot(author) || isSameAuthor(author, pull.author, agents);
  const needsAccess = candidates.filter(
    ({ post, report }) => !isBot(post.author) && (!isInsider(post.author) || report?.replaces.length),
  );
  const writers = await findWriters([...waiving.toReversed(), ...needsAccess.map(({ post }) => post)], services);
  const counted = candidates.filter(({ post }) => isInsider(post.author) || writers.has(post.author.login));
  const revisions = await forge.revisions(counted.map(({ post }) => post).filter(({ editedAt }) => editedAt));

  let lookups = 0;
  const mayAsk = memoised(
    async ({ author, isMember, isStranger }: Post) =>
      isSameAuthor(author, pull.author, agents) ||
      isMember === true ||
      ((!isStranger || ++lookups <= MAX_ASKING_STRANGERS) && (await forge.canWrite(author.login)) === true),
    ({ author }) => author.login,
  );
  const requests = new Requests(posts, mayAsk);
  const submission = async (each: ReadPost): Promise<Submission | undefined> => {
    const { post, agent, isConversation } = each;
    const { source, author, key } = post;
    const { report, addedAt, ...times } = readEdits(
      post,
      revisions.get(key) ?? [],
      agents,
      (body) => read(post, body).report ?? emptyReport(),
    );
    const isDescription = source.kind === 'description';
    const request = isDescription || isConversation ? undefined : await requests.answeredBy(each);
    const found = {
      source,
      parsed: report,
      author,
      agent: agent?.id,
      request,
      previousAt: counted.findLast(
        (other) =>
          !other.isOnlyEvidence &&
          other.post.createdAt < post.createdAt &&
          isSameAuthor(other.post.author, author, agents),
      )?.post.createdAt,
      askedAt: await requests.askedBefore(addedAt),
      ...times,
    };
    const isMaybePersons =
      isDescription && committer !== undefined && !detect(each.parsed, source.kind, author, agents).report;
    return isConversation || isMaybePersons ? { ...found, needsNoProof: true } : asAnswer(found);
  };
  const own = posts.filter(
    (each) => counted.includes(each) || (each.agent && isSameAuthor(each.post.author, pull.author, agents)),
  );
  const [description] = counted.filter(({ post }) => post.source.kind === 'description');
  const { criteria, unread } = await criteriaOf(description, pull, forge);
  return {
    asked: {
      promised: [...criteria, ...(await requests.promisedBy(own))],
      unread,
      references: await falseReferences(own, pull, forge, requests),
    },
    reports: await mapAll(
      counted.filter(({ isOnlyEvidence }) => !isOnlyEvidence),
      submission,
    ),
    support: await mapAll(
      counted.filter(({ isOnlyEvidence }) => isOnlyEvidence),
      submission,
    ),
    otherTexts: [
      parse(pull.title),
      ...posts
        .filter(({ post, report, isConversation }) => (!report || isConversation) && post.source.kind !== 'review')
        .filter(({ post }) => isSameAuthor(post.author, pull.author, agents))
        .map(({ parsed }) => parsed),
    ],
    waivers: waiving.map((post) => waiverRequest(post, writers)),
    writers,
    canWrite: async (author) => !isBot(author) && (await forge.canWrite(author.login)) === true,
    agent: posts.find(({ post }) => post.source.kind === 'description')?.agent?.id,
  };
}

/** Exempts a reply to a question or a chore from proof, unless it claims new work. A bare "Done." is dropped. */
function asAnswer(submission: Submission): Submission | undefined {
  const { request, parsed, agent } = submission;
  const claims = parsed.claims.filter(needsProof);
  const cites = claims.some(({ scopes }) => scopes[0]?.length);
  const isNew = claims.some((claim) => needsPushSince(submission, claim) !== undefined);
  if (
    !agent ||
    !request ||
    request.ask === 'change' ||
    isNew ||
    parsed.evidence.length > 0 ||
    parsed.replaces.length > 0
  )
    return submission;
  const isOfChore =
    claims.length <= 1 && claims.every(({ subjects }) => subjects.every(({ certainty }) => certainty !== 'sure'));
  return request.ask === 'chore' && isOfChore && !cites ? undefined : { ...submission, needsNoProof: true };
}

async function findWriters(posts: readonly Post[], { forge, publisher, log }: Services): Promise<Set<string>> {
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
      // Where nothing is published, a guess at somebody's access is better than no verdict.
      if (publisher) throw new CheckError(`${cause}; use one with push access, or on Gitea an administrator's.`);
      canWrite = posts.some(({ author, isMember }) => author.login === login && isMember);
      log.warn(`${cause}, so the forge's badge on the post decides: ${canWrite ? 'yes' : 'no'}.`);
    }
    if (canWrite) writers.add(login);
  }
  return writers;
}
