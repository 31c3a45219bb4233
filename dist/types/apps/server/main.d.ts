import { type Flags } from './settings.js';
export declare function serve(flags: Flags): Promise<void>;
