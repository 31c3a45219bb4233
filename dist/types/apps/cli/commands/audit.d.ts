import { AUDIT_FORMATS } from '../../../render/audit.js';
import type { CommonOptions } from '../options.js';
interface Options extends CommonOptions {
    last: string;
    format: keyof typeof AUDIT_FORMATS;
    configPath: string;
}
export declare function audit(given: string, options: Options): Promise<void>;
export {};
