/** The files of a checkout, with what became of each. One that cannot be edited is reported, and the others are still done. */
export declare class Files {
    private readonly root;
    readonly problems: string[];
    readonly paths: string[];
    private readonly outcomes;
    constructor(root: string);
    get lines(): string[];
    get hasChanged(): boolean;
    pathOf(path: string): string;
    has(path: string): boolean;
    read(path: string): string | undefined;
    edit(path: string, change: (existing: string | undefined) => string): void;
    copy(path: string, bytes: Buffer): void;
    /** Takes something out of a file, and deletes the file if that leaves nothing. A link to it is the user's. */
    cut(path: string, change: (existing: string) => string): void;
    remove(path: string): void;
    private unlink;
    private attempt;
}
