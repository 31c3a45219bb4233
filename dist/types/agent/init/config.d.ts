import type { Config } from '../../config/config.js';
export type ConfigChoices = Partial<Pick<Config, 'mode' | 'proof'>>;
/** Whether `init` made this file, and nobody has added to it. */
export declare const holdsOnlyChoices: (text: string) => boolean;
/** The config with these keys set. Every other byte stays, and a config that does not load is left alone. */
export declare function withChoices(existing: string | undefined, choices: ConfigChoices): string;
