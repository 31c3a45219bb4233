import { CheckError } from '../errors.js';
export declare const fileError: (path: string, error: unknown) => CheckError;
