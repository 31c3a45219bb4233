import { type Checkout } from '../../git/checkout.js';
import { type SetupName } from './clients.js';
import { type ConfigChoices } from './config.js';
export interface InitOptions extends ConfigChoices {
    uses?: string;
    /** Registers the MCP server with each agent. */
    mcp?: boolean;
    agents: readonly SetupName[];
    /** Where this package is installed, to copy the Action from. */
    packageRoot: string;
}
export interface Outcome {
    text: string;
    problems: string[];
}
/** Sets up the gate and the agents. */
export declare function init(checkout: Checkout, options: InitOptions): Promise<Outcome>;
