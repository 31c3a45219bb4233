import type { Clock } from '../clock.js';
import type { Logger } from '../log.js';
import type { Forge, Publisher } from './forge.js';

/** All that the gate touches outside itself. Each entry, and the tests, pass their own. */
export interface Services {
  forge: Forge;
  /** Absent where nothing is published, as for `pr` and `audit`. */
  publisher?: Publisher;
  clock: Clock;
  log: Logger;
  /** The owner whose `.github` repository gives the config to a repository that has none. */
  defaultsFrom?: string;
}

export type GateServices = Services & { publisher: Publisher };
