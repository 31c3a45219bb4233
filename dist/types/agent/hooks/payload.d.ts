export type ClientName = 'claude' | 'codex' | 'cursor' | 'gemini' | 'copilot';
/** When a hook fires, whatever its client calls that. */
export type Moment = 'start' | 'before-tool' | 'after-tool' | 'answer' | 'stop' | 'compact' | 'status';
/** A hook's input, in the same terms for every client. */
export interface Payload {
    client: ClientName;
    /** Whose replies it takes. Copilot also runs the hooks of Claude Code's settings, in that style. */
    style: ClientName;
    moment?: Moment;
    event?: string;
    /** Differs from one event to the next, where the client gives any such thing. */
    eventId?: string;
    session?: string;
    /** Present where the event is a subagent's. */
    subagent?: {
        id: string;
        type?: string;
    };
    cwd: string;
    message?: string;
    /** Of the agent that the event is about. */
    transcript?: string;
    /** The agent is already going on after being sent back. Absent where the client does not say. */
    wasSentBack?: boolean;
    command?: string;
    /** The input of a tool that starts a subagent with this `prompt`. */
    delegation?: {
        prompt: string;
    };
    /** Why a session starts or is compacted. */
    cause?: string;
    contextPercent?: number;
    contextSize?: number;
}
export declare function parseJson(json: string): unknown;
/** Nothing where the input is not a JSON object. */
export declare function readPayload(json: string): Payload | undefined;
