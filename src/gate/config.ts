import { CONFIG_PATH, type Config } from '../config/config.js';
import { parseConfig, validPartOf } from '../config/parse.js';
import { CheckError } from '../errors.js';
import { quote } from '../text/quote.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';

/** Only the default config may be absent. A misspelt path would otherwise drop a team's settings in silence. */
export function readConfig(file: string | Uint8Array | undefined, { forge, log }: Services): Config {
  const { configPath } = forge;
  if (file === undefined && configPath !== CONFIG_PATH)
    throw new CheckError(
      `The config ${quote(configPath, 200)} is not on the default branch; add it, or correct \`config-path\`.`,
    );
  return parseConfig(file ?? '', configPath, log);
}

/** A broken config would otherwise block the very pull request that fixes it. */
export async function configOf(pull: PullRequest, services: Services): Promise<Config> {
  const { forge } = services;
  try {
    return readConfig(pull.config, services);
  } catch (error) {
    if (!(await forge.changedPaths(pull)).includes(forge.configPath)) throw error;
    readConfig(await forge.readConfig(pull.head), services);
    return validPartOf(pull.config ?? '');
  }
}
