import type { Store } from './store.js';
/** The files as a script would leave them, by their full paths. Nothing is written. */
export declare class Files {
    private readonly disk;
    private clock;
    private readonly writtenAt;
    private readonly mentionedAt;
    constructor(disk: Store);
    write(path: string, text: string, isAppended?: boolean): void;
    /** A program that is not followed here may change any file that its arguments or its inline code name. */
    mention(text: string): void;
    /** What the script itself put there. */
    written(path: string): string | undefined;
    read(path: string): string;
}
