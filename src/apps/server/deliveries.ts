// What a delivery asks for. It only says where to look: everything is read again from the forge.
import * as z from 'zod/mini';
import { oid } from '../../forges/api/shapes.js';
import { STATUS_CONTEXT } from '../../forges/api/status.js';
import { taskOf } from '../../forges/events.js';
import type { Task } from '../../gate/run.js';
import { asComment, SUMMARY_MARKER } from '../../report/markers.js';
import type { RepoRef } from './account.js';

const login = z.nullish(z.object({ login: z.string() }));
const delivery = z.object({
  action: z.optional(z.string()),
  repository: z.object({ full_name: z.string().check(z.regex(/^(?!\.+\/)[\w.-]+\/(?!\.+$)[\w.-]+$/)) }),
  installation: z.nullish(z.object({ id: z.number() })),
  sender: login,
  comment: z.nullish(z.object({ body: z.nullish(z.string()), user: login })),
});
const status = z.object({ sha: oid, context: z.string(), state: z.string() });
const checked = z.object({ head_sha: oid, app: z.nullish(z.object({ slug: z.optional(z.string()) })) });

/** Labels, assignees and requests for review change no verdict. */
const PULL_ACTIONS = /^(?:opened|edited|synchronized?|reopened|closed|ready_for_review|converted_to_draft)$/;
const POSTS = /^(?:issue_comment|pull_request_(?:review|review_comment|comment|approved|rejected))$/;
const KNOWN = /^(?:pull_request|merge_group|status|check_suite|check_run)$/;

/** The work for a delivery, if it asks for any. `self` is the server's login. Throws if a known event is malformed. */
export function workFor(event: string, payload: unknown, self: string): { repoRef: RepoRef; task: Task } | undefined {
  if (!KNOWN.test(event) && !POSTS.test(event)) return undefined;
  const { action = '', repository, installation, sender, comment } = delivery.parse(payload);
  const [owner = '', repo = ''] = repository.full_name.split('/');
  const work = (task: Task): { repoRef: RepoRef; task: Task } => ({
    repoRef: { owner, repo, installation: installation?.id },
    task,
  });
  if (event === 'status') {
    const { sha, context, state } = status.parse(payload);
    return context === STATUS_CONTEXT || state === 'pending' ? undefined : work({ kind: 'branch', head: sha });
  }
  if (event === 'check_suite' || event === 'check_run') {
    const { head_sha, app } = z.object({ [event]: checked }).parse(payload)[event] as z.infer<typeof checked>;
    const hasCiEnded = event === 'check_suite' && action === 'completed' && `${app?.slug}[bot]` !== self;
    return hasCiEnded || action === 'rerequested' ? work({ kind: 'branch', head: head_sha }) : undefined;
  }
  if (event === 'pull_request' && !PULL_ACTIONS.test(action)) return undefined;
  if (event === 'merge_group' && action !== 'checks_requested') return undefined;
  const isOwnSummary =
    sender?.login === self && comment?.user?.login === self && comment.body?.startsWith(asComment(SUMMARY_MARKER));
  return isOwnSummary ? undefined : work(taskOf(event, payload));
}
