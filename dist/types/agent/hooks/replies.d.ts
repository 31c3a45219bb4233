import type { Payload } from './payload.js';
/**
 * What a hook wants: to send the agent back, to refuse its command, to advise it on a command that runs, to tell it something, to tell its user, to give a
 * subagent another brief, or to print plain text. None of these grants a permission.
 */
export interface Reply {
    action: 'sendBack' | 'refuse' | 'advise' | 'inform' | 'notify' | 'brief' | 'display';
    text: string;
}
export declare const fitted: (text: string, length?: number) => string;
export declare function formatReply({ action, text }: Reply, payload: Payload): string | undefined;
