import type { Judged } from '../judge/judge.js';
import { type ReportResult } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import type { ResolvedReport } from '../resolve/types.js';
import type { Thread } from './thread.js';
import type { Waivers } from './waivers.js';
export interface SupersedeContext {
    thread: Thread;
    waivers: Waivers;
    agents: readonly Agent[];
    /** When the report's current text was published. */
    publishedAt(report: ResolvedReport): number;
    /** For a report whose edits the forge does not date: when it was first posted. It cannot be shown to be any later. */
    undatedSince(report: ResolvedReport): number | undefined;
}
/** A report's result once other reports and waivers are taken into account. `sound` are those with no error. */
export declare function supersede(judged: Judged, sound: readonly Judged[], context: SupersedeContext): Promise<ReportResult>;
