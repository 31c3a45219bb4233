import { memoised } from '../collections.js';
import { isBot } from '../report/authors/identify.js';
import type { Detection } from '../report/detection/detect.js';
import type { Ask } from '../report/labels.js';
import { readRequest } from '../report/request.js';
import type { Claim, Report } from '../report/types.js';
import type { Request } from '../resolve/types.js';
import { seal } from '../text/prose.js';
import type { Post } from './forge.js';

/** A post, with how it was read. */
export interface ReadPost extends Detection {
  post: Post;
  parsed: Report;
}

/** Finds what each reply answers. `mayAsk` tells whether a post's author has a say on the pull request. */
export class Requests {
  private readonly askOf = memoised(({ post, parsed }: ReadPost): Ask => readRequest(post.body, parsed));

  constructor(
    private readonly posts: readonly ReadPost[],
    private readonly mayAsk: (post: Post) => Promise<boolean>,
  ) {}

  /** Its thread's newest request, else the newest on the pull request. */
  async answeredBy({ post }: ReadPost): Promise<Request | undefined> {
    const earlier = this.posts.filter((each) => each.post.createdAt < post.createdAt);
    const first = earlier.find((each) => each.post.key === post.replyTo);
    const thread = first && earlier.filter((each) => each.post.replyTo === post.replyTo);
    const request = (await this.newest(thread ?? earlier)) ?? first;
    if (!request) return undefined;
    const ask = this.askOf(request);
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
      if (request && this.askOf(request) === 'change') asked.set(claim, request.post.createdAt);
    }
    return asked;
  }

  private async newest(posts: readonly ReadPost[], wanted?: Ask): Promise<ReadPost | undefined> {
    for (const each of posts.toReversed()) {
      const { post, agent, report } = each;
      if (post.source.kind === 'description' || isBot(post.author) || agent || report) continue;
      const ask = this.askOf(each);
      if (ask !== 'nothing' && ask === (wanted ?? ask) && (await this.mayAsk(post))) return each;
    }
    return undefined;
  }
}
