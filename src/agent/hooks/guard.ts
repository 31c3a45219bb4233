import { type Logger, SILENT } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';

const MAY_WRITE = /\b(?:commit|push|merge|am|cherry-pick|revert)\b/;
const MAY_POST = /--body|\s-[bF]/;

/** Why a script may not run, or what its description leaves out. Most scripts never load the shell's parser. */
export async function replyTo(
  script: string,
  cwd: string,
  client = 'unknown',
  log: Logger = SILENT,
): Promise<Reply | undefined> {
  const mayOffend =
    (/\bgit\b/.test(script) && MAY_WRITE.test(script)) ||
    (/\bgh\b/.test(script) && MAY_POST.test(script)) ||
    /\btea\b/.test(script);
  if (!mayOffend) return undefined;
  const { objection, drafts } = await (await import('./inspect.js')).inspect(script, cwd, log);
  if (objection) return { action: 'refuse', text: objection };
  let advice: Reply | undefined;
  for (const draft of drafts) {
    const reply = await (await import('./judge-post.js')).replyToPost(draft, client, log);
    if (reply?.action === 'refuse') return reply;
    advice ??= reply;
  }
  return advice;
}

export const onGuard = async ({ command, cwd, client }: Payload, log: Logger): Promise<Reply | undefined> =>
  command ? replyTo(command, cwd, client, log) : undefined;
