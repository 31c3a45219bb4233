import { filterAll, memoised, once } from '../collections.js';
import type { AddressedRequest, Request } from '../history/types.js';
import { isBot } from '../report/authors/identify.js';
import type { Detection } from '../report/detection/detect.js';
import type { Ask } from '../report/labels.js';
import { type ParsedRequest, quotes, readRequest } from '../report/request.js';
import { type Claim, hasFlag, type Report } from '../report/types.js';
import { seal } from '../text/prose.js';
import type { Post } from './forge.js';

/** A post, with how it was read. */
export interface ReadPost extends Detection {
  post: Post;
  parsed: Report;
}

const MAX_PROMISED = 100;

/** Finds what each reply answers. `mayAsk` tells whether a post's author has a say on the pull request. */
export class Requests {
  private readonly read = memoised(({ post }: ReadPost): ParsedRequest => readRequest(post.body));
  /** The threads in which an agent, or a report, has replied. */
  private readonly answered = once(
    () => new Set(this.posts.filter(({ agent, report }) => agent ?? report).map(({ post }) => post.replyTo)),
  );

  constructor(
    private readonly posts: readonly ReadPost[],
    private readonly mayAsk: (post: Post) => Promise<boolean>,
  ) {}

  /** The request that a reply answers: the newest in its thread, else the newest on the pull request. */
  async answeredBy({ post }: ReadPost): Promise<Request | undefined> {
    const { earlier, first, thread } = this.before(post);
    const request = (await this.newest(thread ?? earlier)) ?? first;
    if (!request) return undefined;
    const ask = this.read(request).ask;
    // "Any news?" leaves the request before it open, unless a report has answered that.
    const open = (first ? [first, ...(thread ?? [])] : earlier).filter(
      (each) => each.post.source.kind !== 'description',
    );
    const change =
      ask === 'change'
        ? request
        : await this.newest(open.slice(open.findLastIndex(({ report }) => report) + 1), 'change');
    return {
      // A comment on a line is about that line, even where it only remarks on it.
      ask: ask === 'nothing' ? 'change' : ask,
      at: (change ?? request).post.createdAt,
      path: first?.post.path,
      isImplied: !first && this.read(change ?? request).isImplied,
      isReviewComment: first !== undefined,
      names: [...new Set([...(first?.parsed.names.keys() ?? []), ...request.parsed.names.keys()])],
      text: seal([first, request].map((each) => each?.post.body.slice(0, 2000) ?? '').join(' ')),
    };
  }

  /** For each claim that an edit added, the time of the request for a change that came last before that edit. */
  async askedBefore(addedAt: ReadonlyMap<Claim, number>): Promise<Map<Claim, number>> {
    const asked = new Map<Claim, number>();
    const before = memoised((at: number) => this.newest(this.posts.filter(({ post }) => post.createdAt < at)));
    for (const [claim, at] of addedAt) {
      const request = await before(at);
      if (request && this.read(request).ask === 'change') asked.set(claim, request.post.createdAt);
    }
    return asked;
  }

  /** The requests for a change that these replies say are dealt with, unless one of them declines. */
  async promisedBy(replies: readonly ReadPost[]): Promise<AddressedRequest[]> {
    const promised = new Map<ReadPost, AddressedRequest>();
    for (const reply of replies) {
      const { post, parsed, report } = reply;
      const declined = parsed.statements.filter(({ flags }) => flags.has('declines'));
      const isDone = report?.claims.some(({ kind }) => kind === 'work' || kind === 'overall');
      const answered = isDone || declined.length > 0 ? await this.addressedBy(reply) : [];
      for (const request of answered) {
        const { source, createdAt: at, path } = request.post;
        // Among several, a sentence that names something declines only the requests that name it too.
        const isDeclined = declined.some(
          ({ names }) =>
            answered.length === 1 || names.length === 0 || names.some((name) => request.parsed.names.has(name)),
        );
        const where = { url: source.url, by: post.source, at, path, isOnlyOne: answered.length === 1 };
        if (isDeclined) promised.delete(request);
        else if (isDone) promised.set(request, { ...this.read(request), ...where });
      }
    }
    return [...promised.values()].slice(-MAX_PROMISED);
  }

  /** The requests that a reply addresses: its thread's last, those it quotes, all if it says so, or the only open one. */
  private async addressedBy({ post, parsed }: ReadPost): Promise<ReadPost[]> {
    const { earlier, first, thread = [] } = this.before(post);
    if (first) {
      const later = await this.newest(thread, 'change');
      return later || this.read(first).ask === 'change' ? [later ?? first] : [];
    }
    const quoted = await this.asking(earlier.filter((each) => quotes(post.body, each.post.body)));
    if (quoted.length > 0) return quoted;
    const open = earlier.slice(earlier.findLastIndex((each) => each.report && !each.post.replyTo) + 1);
    const waiting = await this.asking(open.filter((each) => !this.answered().has(each.post.replyTo ?? each.post.key)));
    return hasFlag(parsed, 'round') || waiting.length === 1 ? waiting : [];
  }

  /** The posts before a reply and, where it is in a thread, that thread's first post and its replies. */
  private before({ createdAt, replyTo }: Post): { earlier: ReadPost[]; first?: ReadPost; thread?: ReadPost[] } {
    const earlier = this.posts.filter(({ post }) => post.createdAt < createdAt);
    const first = earlier.find(({ post }) => post.key === replyTo);
    return { earlier, first, thread: first && earlier.filter(({ post }) => post.replyTo === replyTo) };
  }

  private asking(posts: readonly ReadPost[]): Promise<ReadPost[]> {
    return filterAll(posts, (each) => this.asks(each, 'change'));
  }

  private async asks(each: ReadPost, wanted?: Ask): Promise<boolean> {
    const { post, agent, report } = each;
    if (post.source.kind === 'description' || isBot(post.author) || agent || report) return false;
    const { ask } = this.read(each);
    return ask !== 'nothing' && ask === (wanted ?? ask) && this.mayAsk(post);
  }

  private async newest(posts: readonly ReadPost[], wanted?: Ask): Promise<ReadPost | undefined> {
    for (const each of posts.toReversed()) if (await this.asks(each, wanted)) return each;
    return undefined;
  }
}
