import { CONFIG_PATH, type Config } from '../config/config.js';
import { configOfLayers, mergeLayers, type ReadShared, readLayers } from '../config/layers.js';
import { BrokenConfig } from '../config/parse.js';
import { type SharedConfig, sharedConfigOf } from '../config/shared.js';
import { quote } from '../text/quote.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';

type File = string | Uint8Array | undefined;

/** The config file, or else one that extends the owner's `.github` config. Errors then never quote that file. */
async function orDefault(file: File, { defaultsFrom }: Services, read: ReadShared): Promise<string | Uint8Array> {
  if (file !== undefined || !defaultsFrom) return file ?? '';
  const slug = `${defaultsFrom}/.github`;
  return (await read(sharedConfigOf(slug))) === undefined ? '' : `extends: ${slug}`;
}

/** Parses the config. Only the default path may be missing, or a typo would silently drop a team's settings. */
export async function readConfig(file: File, services: Services, read = services.forge.readShared): Promise<Config> {
  const { configPath } = services.forge;
  if (file === undefined && configPath !== CONFIG_PATH)
    throw new BrokenConfig(
      `The config ${quote(configPath, 200)} is not on the default branch; add it, or correct \`config-path\`.`,
    );
  return configOfLayers(
    await readLayers(await orDefault(file, services, read), configPath, read, { log: services.log }),
  );
}

const isIn = (slug: string | undefined, shared: SharedConfig): boolean =>
  slug?.toLowerCase() === shared.slug.toLowerCase();

/** The default branch's config. A broken one would block the very pull request that fixes it, so there its valid keys apply. */
export async function configOf(pull: PullRequest, services: Services): Promise<Config> {
  const { forge } = services;
  const own = [forge.configPath];
  const read: ReadShared = (shared) => {
    if (isIn(pull.slug, shared) && !shared.ref) own.push(shared.path);
    // A pull request has no say in its own gate, so a config on its branch is read from its base.
    const isOnBranch = isIn(pull.headSlug, shared) && shared.ref?.replace(/^(?:refs\/)?heads\//, '') === pull.branch;
    return forge.readShared(isOnBranch ? { ...shared, slug: pull.slug, ref: pull.base.name } : shared);
  };
  try {
    return await readConfig(pull.config, services, read);
  } catch (error) {
    if (!(error instanceof BrokenConfig) || !(await forge.changedPaths(pull)).some((path) => own.includes(path)))
      throw error;
    // Anybody can open a fork, so its config gets no other repository opened.
    const afterMerge: ReadShared = async (shared) => {
      if (isIn(pull.slug, shared)) return forge.readShared({ ...shared, ref: shared.ref ?? pull.head });
      return pull.headSlug === pull.slug ? forge.readShared(shared) : '';
    };
    await readConfig(await forge.readConfig(pull.head), services, afterMerge);
    const current = await orDefault(pull.config, services, read);
    return mergeLayers(await readLayers(current, forge.configPath, read, { isLenient: true }));
  }
}
