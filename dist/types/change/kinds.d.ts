/** `data` is what is left: config, manifests, schemas, styles. They are read in this order. */
export declare const FILE_KINDS: readonly ['source', 'data', 'test', 'document', 'generated', 'lock', 'binary'];
export type FileKind = (typeof FILE_KINDS)[number];
/** Files that people write for a program to read. */
export declare const isCodeKind: (kind: FileKind) => boolean;
export declare function kindOf(path: string): FileKind;
/** It says so in its first lines, or is minified. */
export declare const looksGenerated: (text: string) => boolean;
