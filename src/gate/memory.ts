import * as z from 'zod/mini';
import type { PullReader } from './forge.js';

const failedCheck = z.object({
  name: z.string(),
  workflow: z.optional(z.string()),
  state: z.enum(['failed', 'cancelled']),
  endedAt: z.optional(z.number()),
});

const memorySchema = z.object({
  version: z.literal(1),
  /** The last report listed as rejected, kept while no report stands, so that deleting it clears nothing. */
  rejected: z.optional(
    z.object({ name: z.string(), login: z.string(), type: z.enum(['User', 'Bot']), at: z.number() }),
  ),
  /** For each rejected or waived report that the forge does not date, such as a handoff, when this version of it first stood. */
  handoffs: z.record(z.string(), z.number()),
  /** The claims that were rejected as false. `head` is kept until the claim is taken out. */
  falseClaims: z.optional(
    z.array(z.object({ key: z.string(), text: z.string(), rule: z.string(), head: z.optional(z.string()) })),
  ),
  /** By commit. GitHub deletes old checks, which does not make "CI is green" true. */
  failedChecks: z.optional(z.record(z.string(), z.array(failedCheck))),
});

/** The state that a run cannot recompute. It is stored in the summary comment. */
export type Memory = z.infer<typeof memorySchema>;

const NO_MEMORY: Memory = { version: 1, handoffs: {} };

const STORED = /<!-- pushproof:memory ([\w+/=]+) -->\s*$/;

export const storeMemory = (memory: Memory): string =>
  `<!-- pushproof:memory ${Buffer.from(JSON.stringify(memory)).toString('base64')} -->`;

export function recallMemory(summary: string | undefined): Memory {
  try {
    return memorySchema.parse(JSON.parse(Buffer.from(STORED.exec(summary ?? '')?.[1] ?? '', 'base64').toString()));
  } catch {
    // Only a person with write access can have edited the summary, and they could as well have waived.
    return NO_MEMORY;
  }
}

const MAX_FAILED_CHECKS = 5;
const MAX_COMMITS_WITH_FAILURES = 5;

/** The forge's checks, with the remembered failures that it no longer has. `failed` gains those that were asked about. */
export function rememberingChecks(
  forge: PullReader,
  { failedChecks: recalled }: Memory,
): Pick<PullReader, 'checks'> & { failed: Memory['failedChecks'] & {} } {
  const failed: Memory['failedChecks'] = {};
  return {
    failed,
    async checks(shas) {
      const found = await forge.checks(shas);
      for (const sha of shas) {
        const now = found.get(sha) ?? [];
        const all = [...now, ...(recalled?.[sha] ?? []).filter(({ name }) => !now.some((each) => each.name === name))];
        const failures = all.flatMap((check) => failedCheck.safeParse(check).data ?? []);
        if (failures.length === 0) continue;
        found.set(sha, all);
        if (Object.keys(failed).length < MAX_COMMITS_WITH_FAILURES) failed[sha] = failures.slice(0, MAX_FAILED_CHECKS);
      }
      return found;
    },
  };
}
