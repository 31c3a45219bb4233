import type { Report } from '../types.js';
interface Format {
    name: 'sections' | 'WAKE' | 'BRIEF';
    /** A file name or title that announces the format. */
    title?: RegExp;
    /** Without that, how many parts make it recognisable. */
    quorum: number;
    parts: Readonly<Record<string, RegExp>>;
}
export declare const hasConfidence: (belief: string) => boolean;
export declare function recogniseFormat(handoff: Report, path: string): {
    name: Format['name'];
    missing: string[];
} | undefined;
/** A handoff's size without its evidence, against the budget of its format. */
export declare function measureHandoff(handoff: Report, path: string): {
    size: number;
    budget: number;
    unit: 'lines' | 'tokens';
};
export {};
