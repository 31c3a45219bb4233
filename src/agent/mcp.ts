import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { verify } from '../check/verify.js';
import { messageOf } from '../errors.js';
import { openCheckout } from '../git/checkout.js';
import { renderText } from '../render/text.js';
import { VERSION } from '../version.js';
import type { Answer } from './answer.js';
import { resume } from './handoff/resume.js';
import { writeHandoff } from './handoff/write.js';
import { proofOf } from './prove.js';
import { NOTE_TYPES } from './records/note-types.js';
import { captureNote, describeNotes, findNotes } from './records/notes.js';

const repo = z
  .string()
  .default(() => process.env.CLAUDE_PROJECT_DIR ?? process.cwd())
  .describe('The absolute path of the checkout.');
const checkoutArguments = {
  repo,
  remote: z.string().optional(),
  branch: z.string().optional().describe("The remote branch. Default: the checkout's own."),
};
const items = (what: string) =>
  z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe(what);
const asList = (value: string | string[] | undefined): string[] => [value ?? []].flat();
const READS_ONLY = { readOnlyHint: true };

async function reply(work: () => Promise<Answer & { data?: Record<string, unknown> }>) {
  const {
    text,
    isRefusal = false,
    data,
  } = await work().catch((error: unknown) => ({ text: messageOf(error), isRefusal: true, data: undefined }));
  return { content: [{ type: 'text' as const, text }], isError: isRefusal, ...(data && { structuredContent: data }) };
}

function createServer(): McpServer {
  const server = new McpServer({ name: 'pushproof', version: VERSION });
  server.registerTool(
    'check_report',
    {
      description:
        "Verifies a progress report against the git remote before you post it, and lists the changes that it leaves out. With no report, verifies the checkout's handoff files.",
      inputSchema: z.strictObject({
        ...checkoutArguments,
        report: z.string().optional().describe('The text of the report.'),
      }),
      annotations: READS_ONLY,
    },
    (input) =>
      reply(async () => {
        const result = await verify(input);
        return { text: renderText(result), data: JSON.parse(JSON.stringify(result)) };
      }),
  );
  server.registerTool(
    'prove',
    {
      description: 'Gives the commit, log and remote proof to paste under a report, or says why HEAD cannot be proved.',
      inputSchema: z.strictObject(checkoutArguments),
      annotations: READS_ONLY,
    },
    (input) => reply(async () => proofOf(await openCheckout(input.repo), input)),
  );
  server.registerTool(
    'handoff',
    {
      description:
        "Ends a shift: writes a short handoff from the branch's pushed commits, your items and the captured notes.",
      inputSchema: z.strictObject({
        ...checkoutArguments,
        style: z.enum(['sections', 'wake', 'brief']).optional(),
        goal: items('What the work is for.'),
        progress: items('What is begun and not finished.'),
        decision: items('What was decided, and why.'),
        belief: items('What you believe, with your confidence.'),
        blocker: items('What is broken or in the way.'),
        next: items('What to do next.'),
        warning: items('What the next agent must not do.'),
        fresh: z
          .boolean()
          .optional()
          .describe("Drops the last handoff's items, which are otherwise kept for each kind not passed."),
        unpushed: z.boolean().optional().describe('Writes it even if HEAD is not pushed.'),
      }),
    },
    ({ repo: directory, remote, branch, style, fresh, unpushed, ...lists }) =>
      reply(async () =>
        writeHandoff(await openCheckout(directory), {
          remote,
          branch,
          style,
          fresh,
          unpushed,
          ...Object.fromEntries(Object.entries(lists).map(([name, value]) => [name, asList(value)])),
        }),
      ),
  );
  server.registerTool(
    'resume',
    {
      description: 'Starts a shift: verifies the handoff, and gives it with the commits, files and notes since.',
      inputSchema: z.strictObject(checkoutArguments),
      annotations: READS_ONLY,
    },
    ({ repo: directory, ...options }) => reply(async () => resume(await openCheckout(directory), options)),
  );
  server.registerTool(
    'capture',
    {
      description: 'Stores one note for later shifts, and returns its id.',
      inputSchema: z.strictObject({
        repo,
        text: z.string(),
        type: z.enum(NOTE_TYPES).optional(),
        tags: z.array(z.string()).optional(),
        agent: z.string().optional(),
        project: z.string().optional(),
        scope: z.string().optional().describe('"private" keeps it out of handoffs.'),
      }),
    },
    (input) => reply(async () => ({ text: (await captureNote(await openCheckout(input.repo), input.text, input)).id })),
  );
  server.registerTool(
    'notes',
    {
      description: 'Finds captured notes that have every word and tag.',
      inputSchema: z.strictObject({
        repo,
        words: items('Words of its text or tags.'),
        type: z.enum(NOTE_TYPES).optional(),
        tags: z.array(z.string()).optional(),
      }),
      annotations: READS_ONLY,
    },
    (input) =>
      reply(async () => ({
        text: describeNotes(findNotes(await openCheckout(input.repo), { ...input, words: asList(input.words) })),
      })),
  );
  return server;
}

export function serve(): void {
  serveStdio(createServer);
}
