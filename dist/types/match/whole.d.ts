import { type Terms } from '../report/terms.js';
import type { Report } from '../report/types.js';
import { type ResolvedReport, type Target } from '../resolve/types.js';
import type { Fit } from './models/fit.js';
export declare const termsFor: (reports: readonly Report[], { branch, base, isHandoffPath }: Target) => Terms;
/** Nothing where the report may speak of a part, the change cannot be read whole, or the work may lie outside it. */
export declare const fitOf: (key: ResolvedReport) => Promise<Fit | undefined>;
