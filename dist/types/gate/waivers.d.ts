import type { Config } from '../config/config.js';
import type { RefusedWaiver, Waiver } from '../judge/result.js';
import type { Agent } from '../report/authors/agents.js';
import type { Author } from '../report/authors/identify.js';
import type { Post } from './forge.js';
/** A `/pushproof waive` comment. One with a `fault` counts for nothing. */
export interface WaiverRequest extends Waiver {
    author: Author;
    at: number;
    fault?: string;
}
export declare const asksForWaiver: ({ body, source }: Post) => boolean;
export declare function waiverRequest({ author, body, createdAt, editedAt, source }: Post, writers: ReadonlySet<string>): WaiverRequest;
/** What a waiver would have to cover. */
export interface Rejection {
    author?: Author;
    /** When the report's current text was published. */
    publishedAt: number;
}
export declare class Waivers {
    private readonly requests;
    private readonly config;
    private readonly agents;
    constructor(requests: readonly WaiverRequest[], config: Config, agents: readonly Agent[]);
    covering(rejection: Rejection): Waiver | undefined;
    /** Why the newest waiver leaves one of these rejections standing. */
    refused(rejections: readonly Rejection[]): RefusedWaiver[];
    private objection;
}
