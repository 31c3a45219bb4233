/** The lines between their markers. The closing one lists what was written, to tell it later from what others added. */
export declare function markSection(style: string, lines: readonly string[], fromNotes: readonly string[]): string[];
interface Section {
    before: string;
    after: string;
    /** The lines that `handoff` wrote, and those that somebody added. */
    written: string[];
    added: string[];
    /** The written lines that came from a note. */
    fromNotes: string[];
}
/** The file's last marked section, if it has one. */
export declare function lastSection(existing: string, path: string): Section | undefined;
/** Puts the section in place of the last one, or after the file's text. Lines that somebody added to the old one move below it. */
export declare function spliceSection(existing: string, last: Section | undefined, section: readonly string[]): string;
export {};
