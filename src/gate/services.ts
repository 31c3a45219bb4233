import type { Clock } from '../clock.js';
import type { Forge } from '../forge/forge.js';
import type { Logger } from '../log.js';

/** All that the gate touches outside itself. The Action, the CLI and the tests each pass their own. */
export interface Services {
  forge: Forge;
  clock: Clock;
  log: Logger;
}
