import * as z from 'zod/mini';
import { CheckError } from '../errors.js';
import type { Task } from '../gate/run.js';
import { oid } from './api/shapes.js';

const pullEvent = z.object({
  pull_request: z.object({ number: z.number(), head: z.optional(z.object({ sha: oid })) }),
});
const commentEvent = z.object({ issue: z.object({ number: z.number(), pull_request: z.optional(z.unknown()) }) });
const groupEvent = z.object({ merge_group: z.object({ head_sha: oid, head_ref: z.string(), base_ref: z.string() }) });
const runEvent = z.object({
  workflow_run: z.object({
    head_sha: oid,
    head_branch: z.nullish(z.string()),
    head_repository: z.nullish(z.object({ full_name: z.string() })),
  }),
});
const pushEvent = z.object({
  ref: z.string(),
  repository: z.object({ default_branch: z.string() }),
  commits: z.nullish(
    z.array(
      z.object({
        id: oid,
        message: z.string(),
        author: z.object({ name: z.string(), email: z.nullish(z.string()), username: z.optional(z.string()) }),
      }),
    ),
  ),
});

export function taskOf(event: string, payload: unknown): Task {
  const read = <T>(schema: z.ZodMiniType<T>): T => {
    const parsed = schema.safeParse(payload);
    if (parsed.success) return parsed.data;
    throw new CheckError(
      `The ${event} event has no valid \`${parsed.error.issues[0]?.path.join('.')}\`; name the pull request in the input \`pull-request\`.`,
    );
  };
  if (event.startsWith('pull_request')) {
    const { number, head } = read(pullEvent).pull_request;
    return { kind: 'pulls', numbers: [number], head: head?.sha };
  }
  if (event === 'issue_comment') {
    const { issue } = read(commentEvent);
    return { kind: 'pulls', numbers: issue.pull_request ? [issue.number] : [] };
  }
  if (event === 'merge_group') {
    const group = read(groupEvent).merge_group;
    return {
      kind: 'merge-group',
      head: group.head_sha,
      headRef: group.head_ref,
      base: group.base_ref.replace(/^refs\/heads\//, ''),
    };
  }
  if (event === 'workflow_run') {
    const run = read(runEvent).workflow_run;
    const owner = run.head_repository?.full_name.split('/')[0];
    return { kind: 'branch', owner, branch: (owner && run.head_branch) || undefined, head: run.head_sha };
  }
  if (event === 'schedule') return { kind: 'sweep' };
  if (event !== 'push') return { kind: 'pulls', numbers: [] };
  const { ref, repository, commits } = read(pushEvent);
  const branch = /^refs\/heads\/(.+)$/.exec(ref)?.[1];
  if (branch !== repository.default_branch) return { kind: 'branch', branch };
  const pushed = (commits ?? []).map(({ id, message, author }) => ({
    sha: id,
    message,
    login: author.username,
    author: `${author.name} <${author.email}> ${author.username ?? ''}`,
  }));
  return { kind: 'direct-push', branch, commits: pushed };
}
