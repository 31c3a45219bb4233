import * as z from 'zod/mini';
import { CheckError } from './errors.js';
import { type Report, toPublic } from './public-types.js';
import { agentTable, type CustomAgent } from './report/authors/identify.js';
import { detect } from './report/detection/detect.js';
import { parseReport as parse } from './report/parse.js';
import type { Surface } from './report/types.js';

export type { VerifyOptions } from './check/options.js';
export { verify } from './check/verify.js';
export { CheckError } from './errors.js';
export type {
  ClaimResult,
  CommitResult,
  CommitSummary,
  Finding,
  ReportResult,
  Result,
  Shown,
  Support,
  Unmentioned,
  Verdict,
} from './judge/result.js';

export type { Logger } from './log.js';
export type { Citation, Claim, Report } from './public-types.js';
export type { CustomAgent } from './report/authors/identify.js';
export type { Evidence, Surface } from './report/types.js';
export type { RuleId } from './rules/index.js';

/** Reads a report's claims, citations and pasted git output. It is pure, and never throws on any input. */
export const parseReport = (input: string | Uint8Array): Report => toPublic(parse(input));

export interface Post {
  surface: Surface;
  author: string;
  authorType: 'User' | 'Bot';
  /** GitHub gives null for an empty description. */
  body: string | null;
}

const postSchema = z.object({
  surface: z.enum(['description', 'comment', 'review', 'review-comment', 'file', 'stdin']),
  author: z.string(),
  authorType: z.string(),
  body: z.nullish(z.string()),
});

/** Whether the gate would judge this post. `agents` is the config's key of that name. */
export function isReport(post: Post, options: { agents?: readonly CustomAgent[] } = {}): boolean {
  const parsed = postSchema.safeParse(post);
  if (!parsed.success)
    throw new CheckError(
      `isReport got a post with no valid \`${parsed.error.issues[0]?.path.join('.') || 'fields'}\`.`,
    );
  const { surface, author, authorType, body } = parsed.data;
  const detection = detect(
    parse(body ?? ''),
    surface,
    { login: author, type: authorType === 'Bot' ? 'Bot' : 'User' },
    agentTable(options.agents),
  );
  return detection.report !== undefined && !detection.isOnlyEvidence && !detection.isConversation;
}
