import type { Clock } from '../../clock.js';
import type { Runner } from './runner.js';
/** Runs the gate for the run's event, and hands the result to the runner. */
export declare function runAction(runner: Runner, clock: Clock): Promise<void>;
