import * as z from 'zod/mini';

const memorySchema = z.object({
  version: z.literal(1),
  /** The last report listed as rejected, kept while no report stands, so that deleting it clears nothing. */
  rejected: z.optional(
    z.object({ name: z.string(), login: z.string(), type: z.enum(['User', 'Bot']), at: z.number() }),
  ),
  /** For each rejected or waived report that the forge does not date, such as a handoff, when this version of it first stood. */
  handoffs: z.record(z.string(), z.number()),
});

/** The little that a run cannot learn afresh. It is kept in the summary comment. */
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
