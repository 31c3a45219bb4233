/** `data` is what is left: config, manifests, schemas, styles. A `dataset` holds rows or logs. They are read in this order. */
export declare const FILE_KINDS: readonly ['source', 'data', 'test', 'document', 'generated', 'lock', 'dataset', 'binary'];
export type FileKind = (typeof FILE_KINDS)[number];
export declare const isDatasetPath: (path: string) => boolean;
/** Files that people write for a program to read. */
export declare const isCodeKind: (kind: FileKind) => boolean;
export declare function kindOf(path: string): FileKind;
/** Whether a file has a "generated" header, or is minified. */
export declare const looksGenerated: (text: string) => boolean;
export declare const holdsSecrets: (path: string, text: string) => boolean;
/** Strips the values from a secrets file, so that no message can show one. */
export declare const withoutValues: (text: string) => string;
