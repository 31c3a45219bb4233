import { CONFIG_PATH } from './config.js';

/** A config in another place on the forge. With no `ref`, it is on the default branch. */
export interface SharedConfig {
  slug: string;
  path: string;
  ref?: string;
}

/** Anybody can push to a pull request's ref, and `..` would lead out of the repository. */
export const SHARED = /^(?!.*\.\.)((?!\.\/)[\w.-]+\/[\w.-]+)(?::([^@\s]+))?(?:@(?!(?:refs\/)?pull\/)(\w[\w./+-]*))?$/;

export function sharedConfigOf(reference: string): SharedConfig {
  const [, slug = '', path = CONFIG_PATH, ref] = SHARED.exec(reference) ?? [];
  return { slug, path: path.replace(/^\.?\//, ''), ref };
}

export const nameOf = ({ slug, path, ref }: SharedConfig): string => `${slug}:${path}${ref ? `@${ref}` : ''}`;
