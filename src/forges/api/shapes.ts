import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { excerpt } from '../../text/quote.js';

export function expectShape<T>(schema: z.ZodMiniType<T>, answer: unknown): T {
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  throw new CheckError(
    `The forge's answer had an unexpected shape at ${excerpt(parsed.error.issues[0]?.path.join('.') ?? '') || 'its top'}; run again.`,
  );
}

export const nodes = <T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> =>
  z.pipe(
    z.object({ nodes: z.array(z.nullable(item)) }),
    z.transform((connection) => connection.nodes.filter((node): node is T & {} => node !== null)),
  );

export const time = z.pipe(z.iso.datetime({ offset: true }), z.transform(Date.parse));
export const oid = z.string().check(z.regex(/^[\da-f]{40,64}$/));

export const page = <T>(item: z.ZodMiniType<T>) =>
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.nullish(z.string()) }),
    nodes: z.array(z.nullable(item)),
  });
