import type { HookName } from '../../../agent/hooks/names.js';
import { type Payload, readPayload } from '../../../agent/hooks/payload.js';
import { formatReply, type Reply } from '../../../agent/hooks/replies.js';
import { messageOf } from '../../../errors.js';
import { readStandardInput } from '../../../files/read.js';
import type { Logger } from '../../../log.js';
import { terminalLog } from '../log.js';

const HANDLERS = {
  stop: async () => (await import('../../../agent/hooks/stop.js')).onStop,
  guard: async () => (await import('../../../agent/hooks/guard.js')).onGuard,
  start: async () => (await import('../../../agent/hooks/start.js')).onStart,
  context: async () => (await import('../../../agent/hooks/context.js')).onContext,
} satisfies Record<HookName, () => Promise<(payload: Payload, log: Logger) => Promise<Reply | undefined>>>;

/** Under the 30 seconds that the clients are set to wait. */
const TIME_LIMIT_MS = 20_000;
const GIT_SILENCE_SECONDS = '8';
const SHARED_CONFIG_SECONDS = '3600';
/** Gemini CLI sends all of a command's output, twice. */
const MAX_PAYLOAD_BYTES = 128 * 1024 * 1024;

/** Runs a hook. It fails open on any error, since the gate on the pull request is what fails closed. */
export async function hook(name: HookName, log = terminalLog()): Promise<void> {
  process.env.PUSHPROOF_GIT_TIMEOUT ??= GIT_SILENCE_SECONDS;
  process.env.PUSHPROOF_CONFIG_MAX_AGE ??= SHARED_CONFIG_SECONDS;
  const deadline = setTimeout(() => process.exit(0), TIME_LIMIT_MS);
  try {
    const input = process.stdin.isTTY ? '' : (await readStandardInput(MAX_PAYLOAD_BYTES)).toString('utf8');
    if (name === 'guard' && input.trim() === '') return await guardCommit();
    const payload = readPayload(input);
    const reply = payload && (await (await HANDLERS[name]())(payload, log));
    const output = payload && reply && formatReply(reply, payload);
    if (output) process.stdout.write(`${output}\n`);
  } catch (error) {
    process.stderr.write(`pushproof: hook ${name} was skipped. ${messageOf(error)}\n`);
  } finally {
    clearTimeout(deadline);
  }
}

/** Runs the guard as git's pre-commit hook, which gets no input. */
async function guardCommit(): Promise<void> {
  const { replyTo } = await import('../../../agent/hooks/guard.js');
  const objection = await replyTo('git commit', process.cwd());
  if (!objection) return;
  process.stderr.write(`${objection.text}\n`);
  process.exitCode = 1;
}
