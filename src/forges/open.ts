import type { Forge } from '../gate/forge.js';
import type { Client } from './api/client.js';
import type { ForgeOptions } from './api/options.js';
import { giteaForge } from './gitea/forge.js';
import { gitHubForge } from './github/forge.js';

const FORGES = { GitHub: gitHubForge, Gitea: giteaForge };

export const forgeOf = (client: Client, options: ForgeOptions): Forge =>
  FORGES[client.connection.kind](client, options);
