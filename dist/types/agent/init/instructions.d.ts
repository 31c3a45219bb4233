export declare const IMPORT = "@AGENTS.md";
export declare const withProtocol: (text: string | undefined) => string;
/** The markers tell this import from one that the user wrote. */
export declare const withImport: (text: string | undefined) => string;
/** The text without the section that `init` added. Lines that a user put inside it stay. */
export declare function withoutSection(text: string, isImportBroken: boolean): string;
