import type { Mirror } from './mirror.js';
/** Files asked for together are fetched together, and then handed out a chunk at a time, so that few are in memory at once. */
export declare class ContentReader {
    private readonly mirror;
    private readonly sizes;
    private open?;
    private lastRead;
    constructor(mirror: Mirror);
    read(id: string): Promise<Uint8Array | undefined>;
    private openChunk;
}
