import type { Files } from './files.js';
/** Each file of the Action's copy, with its bytes. None is under `dist`, which most repositories ignore. */
export declare function actionFiles(packageRoot: string): [path: string, bytes: Buffer][];
export declare function removeUnusedCopy(files: Files, packageRoot: string): void;
