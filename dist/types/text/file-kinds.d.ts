/** Known by its name, since a file's size and content cannot be had without downloading it. */
export declare const isBinaryPath: (path: string) => boolean;
/** Whether it ends as the name of a file does. In a path with a folder, any short extension will do. */
export declare const hasFileName: (path: string) => boolean;
export declare const isSourcePath: (path: string) => boolean;
/** Prose, and whatever is kept with it. */
export declare const isDocumentPath: (path: string) => boolean;
export declare const isTestPath: (path: string) => boolean;
/** It sets up the build, the tests or the benchmarks, and is no part of the product. */
export declare const isToolingPath: (path: string) => boolean;
export declare const isLockPath: (path: string) => boolean;
export declare const isDependencyPath: (path: string) => boolean;
