import { defined } from '../collections.js';
import type { Config } from '../config/config.js';
import type { RefusedWaiver, Waiver } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import { type Author, isBot, isSameAuthor } from '../report/authors/identify.js';
import { excerpt } from '../text/quote.js';
import type { Post } from './forge.js';

/** A `/pushproof waive` comment. One with a `fault` counts for nothing. */
export interface WaiverRequest extends Waiver {
  author: Author;
  at: number;
  fault?: string;
}

const WAIVE = /^\s*\/pushproof[ \t]+waive(?:[ \t]+(\S[^\r\n]*)|[ \t]*(?:[\r\n]|$))/i;

export const asksForWaiver = ({ body, source }: Post): boolean => WAIVE.test(body) && source.kind !== 'description';

export function waiverRequest(
  { author, body, createdAt, editedAt, source }: Post,
  writers: ReadonlySet<string>,
): WaiverRequest {
  const reason = excerpt(WAIVE.exec(body)?.[1] ?? '', 200);
  const faults = [
    isBot(author) && 'a bot cannot waive',
    !writers.has(author.login) && 'it takes write access to the repository',
    editedAt !== undefined && 'it was edited, so post it again',
    reason === '' && 'it gives no reason on the same line',
  ];
  return {
    author,
    by: author.login,
    reason,
    url: source.url,
    at: createdAt,
    fault: faults.find((each) => each !== false),
  };
}

/** What a waiver would have to cover. */
export interface Rejection {
  author?: Author;
  /** When the report's current text was published. */
  publishedAt: number;
}

export class Waivers {
  constructor(
    private readonly requests: readonly WaiverRequest[],
    private readonly config: Config,
    private readonly agents: readonly Agent[],
  ) {}

  covering(rejection: Rejection): Waiver | undefined {
    const waiver = this.requests.find((request) => !this.objection(request, rejection));
    return waiver && { by: waiver.by, reason: waiver.reason, url: waiver.url };
  }

  /** Why the newest waiver leaves one of these rejections standing. */
  refused(rejections: readonly Rejection[]): RefusedWaiver[] {
    return this.requests.slice(-1).flatMap((request) => {
      const [why] = defined(rejections.map((rejection) => this.objection(request, rejection)));
      return why ? [{ by: request.by, url: request.url, why }] : [];
    });
  }

  private objection(request: WaiverRequest, { author, publishedAt }: Rejection): string | undefined {
    if (request.fault) return request.fault;
    if (!this.config['self-waive'] && author && isSameAuthor(request.author, author, this.agents))
      return 'nobody may waive a report under their own login, unless the config has `self-waive: true`';
    return request.at < publishedAt ? 'a rejected report was written or changed after it, so waive again' : undefined;
  }
}
