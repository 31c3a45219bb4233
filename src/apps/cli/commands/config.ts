import { loadLayers } from '../../../check/config.js';
import { configOfLayers } from '../../../config/layers.js';
import { openCheckout } from '../../../git/checkout.js';
import { renderConfig } from '../../../render/config.js';
import type { RepoOptions } from '../options.js';

export async function explainConfig({ repo, log }: RepoOptions): Promise<void> {
  const layers = await loadLayers((await openCheckout(repo, log)).root, log);
  process.stdout.write(renderConfig(configOfLayers(layers), layers));
}
