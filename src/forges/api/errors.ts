import * as z from 'zod/mini';
import { CheckError, messageOf } from '../../errors.js';
import { excerpt } from '../../text/quote.js';

/** A failed request, with one sentence for the user. */
export class RequestFailure extends CheckError {
  readonly status?: number;
  /** The token may not do this. A rate limit also answers 403, but it is an outage, not a refusal. */
  readonly isRefusal: boolean;

  constructor(error: unknown, forge: string) {
    const status = z.object({ status: z.number() }).safeParse(error).data?.status;
    const text = messageOf(error);
    const isRefusal =
      (status === 403 || status === 404 || /not accessible by/i.test(text)) && !/rate limit/i.test(text);
    super(describe(forge, text, status, isRefusal));
    this.status = status;
    this.isRefusal = isRefusal;
  }
}

function describe(forge: string, text: string, status: number | undefined, isRefusal: boolean): string {
  const cause = `\`${excerpt(text.replace(/^Request failed due to[^-]*- /, ''), 200).replaceAll('`', "'")}\``;
  if (status === 401) return `${forge} refused the token (${cause}); check that it is valid.`;
  if (isRefusal)
    return `${forge} refused a request (${cause}); check the name, and that the token may read this repository's contents and pull requests.`;
  if (/Could not resolve to/.test(cause))
    return `${forge} did not find it (${cause}); check the repository, the number and the token's access.`;
  return `${forge}'s API failed (${status ? `${status}, ` : ''}${cause}); run again later.`;
}

export const statusOf = (error: unknown): number | undefined => (error as Partial<RequestFailure>).status;

/** For `catch`: turns a 404 into undefined. */
export function ifMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}

export const isRefusal = (error: unknown): boolean => (error as Partial<RequestFailure>).isRefusal === true;

/** For `catch`: turns a refusal into undefined. */
export function ifRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}
