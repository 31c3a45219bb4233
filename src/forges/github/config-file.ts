import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { quote } from '../../text/quote.js';
import type { Client } from '../api/client.js';
import { readFile } from '../api/contents.js';

/** A fragment of a query with `$config`, which is `REVISION:PATH`. */
export const CONFIG_FILE = 'config: object(expression: $config) { __typename ... on Blob { text isTruncated } }';

export const configFileShape = {
  config: z.nullish(
    z.object({ __typename: z.string(), text: z.nullish(z.string()), isTruncated: z.optional(z.boolean()) }),
  ),
};
const configFile = z.object(configFileShape);

/** The config's content. GraphQL gives no text for a file that is not UTF-8, so that is fetched as bytes. */
export async function contentOf(
  client: Client,
  { config }: z.infer<typeof configFile>,
  path: string,
  ref?: string,
): Promise<string | Uint8Array | undefined> {
  if (!config) return undefined;
  if (config.__typename !== 'Blob')
    throw new CheckError(`The config ${quote(path)} is a folder; point \`config-path\` at a file.`);
  if (typeof config.text === 'string' && !config.isTruncated) return config.text;
  return readFile(client, { path, ref });
}

/** The config at a commit, or at the default branch's tip. */
export async function readConfigFile(
  client: Client,
  path: string,
  ref?: string,
): Promise<string | Uint8Array | undefined> {
  const query = `query($owner: String!, $repo: String!, $config: String!) { repository(owner: $owner, name: $repo) { ${CONFIG_FILE} } }`;
  const { repository } = await client.query(z.object({ repository: configFile }), query, {
    config: `${ref ?? 'HEAD'}:${path}`,
  });
  return contentOf(client, repository, path, ref);
}
