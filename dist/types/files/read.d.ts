/** Reads one byte past the size limit at most, so that an oversized file is refused at once. */
export declare function readInputFile(path: string): Buffer;
export declare function readStandardInput(limit?: number): Promise<Buffer>;
/** The last bytes of a file, or nothing if there is no such file. */
export declare function readEnd(path: string, bytes: number): string;
