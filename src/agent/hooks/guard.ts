import { type Logger, SILENT } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';

const MAY_WRITE = /\b(?:commit|push|merge|am|cherry-pick|revert)\b/;
const MAY_POST = /--body|\s-[bF]/;

/** Why a script may not run, if it may not. Most have nothing to object to, and never load the shell's parser. */
export async function objectionTo(
  script: string,
  cwd: string,
  client = 'unknown',
  log = SILENT,
): Promise<string | undefined> {
  const mayOffend =
    (/\bgit\b/.test(script) && MAY_WRITE.test(script)) || (/\bgh\b/.test(script) && MAY_POST.test(script));
  if (!mayOffend) return undefined;
  const { objection, drafts } = await (await import('./inspect.js')).inspect(script, cwd, log);
  if (objection) return objection;
  for (const draft of drafts) {
    const refusal = await (await import('./judge-post.js')).objectionToPost(draft, client, log);
    if (refusal) return refusal;
  }
  return undefined;
}

export async function onGuard({ command, cwd, client }: Payload, log: Logger): Promise<Reply | undefined> {
  const objection = command && (await objectionTo(command, cwd, client, log));
  return objection ? { action: 'refuse', text: objection } : undefined;
}
