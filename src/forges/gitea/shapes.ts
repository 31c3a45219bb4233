import * as z from 'zod/mini';
import type { Author } from '../../report/authors/identify.js';
import { oid, time } from '../api/shapes.js';

/** The user that the token of an Actions run stands for. */
export const ACTIONS_USER = -2;

export const user = z.object({ id: z.number(), login: z.string() });
export type User = z.infer<typeof user>;

export const authorOf = (given: User | null | undefined): Author => ({
  login: given?.login ?? 'Ghost',
  type: given?.id === ACTIONS_USER ? 'Bot' : 'User',
});

const repository = z.object({ full_name: z.string(), default_branch: z.string() });

export const pull = z.object({
  number: z.number(),
  html_url: z.string(),
  id: z.number(),
  title: z.string(),
  body: z.string(),
  user: z.nullish(user),
  state: z.string(),
  draft: z.optional(z.boolean()),
  merged: z.boolean(),
  merge_commit_sha: z.nullish(oid),
  merge_base: z.string(),
  created_at: time,
  updated_at: time,
  closed_at: z.nullish(time),
  // `ref` turns into the pull request's own once the branch is deleted, and `label` stays.
  head: z.object({ label: z.string(), sha: z.string(), repo: z.nullish(repository) }),
  base: z.object({ ref: z.string(), sha: z.string(), repo: repository }),
});
export type Pull = z.infer<typeof pull>;
