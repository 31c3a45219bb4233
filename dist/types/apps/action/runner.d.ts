import type { Logger } from '../../log.js';
import type { Severity } from '../../rules/rule.js';
export interface Annotation {
    severity: Severity;
    title: string;
    message: string;
    file?: string;
    line: number;
}
/** What the Action gets from, and gives to, the workflow run. */
export interface Runner {
    event: {
        name: string;
        payload: unknown;
    };
    repository: {
        owner: string;
        repo: string;
    };
    run: {
        id: number;
        number: number;
        job: string;
    };
    serverUrl: string;
    apiUrl: string;
    temporaryDirectory: string;
    fetch?: typeof fetch;
    log: Logger;
    input(name: string): string;
    setSecret(value: string): void;
    setOutput(name: string, value: string): void;
    annotate(annotation: Annotation): void;
    writeSummary(markdown: string): Promise<void>;
    fail(message: string): void;
}
