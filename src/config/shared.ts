import { CONFIG_PATH } from './config.js';
import { SHARED } from './schema.js';

/** A config in another place on the forge. With no `ref`, it is on the default branch. */
export interface SharedConfig {
  slug: string;
  path: string;
  ref?: string;
}

export function sharedConfigOf(reference: string): SharedConfig {
  const [, slug = '', path = CONFIG_PATH, ref] = SHARED.exec(reference) ?? [];
  return { slug, path: path.replace(/^\.?\//, ''), ref };
}

export const nameOf = ({ slug, path, ref }: SharedConfig): string => `${slug}:${path}${ref ? `@${ref}` : ''}`;
