import type { GateOptions } from '../../gate/run.js';
import type { Runner } from './runner.js';
export declare function readPullRequestInput(runner: Runner): number | undefined;
export declare const readConfigPath: (runner: Runner) => string;
export declare function readGateOptions(runner: Runner): GateOptions;
