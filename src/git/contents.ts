import { setImmediate } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { MAX_FILE_BYTES, MissingContent } from '../repository/repository.js';
import type { Mirror } from './mirror.js';
import { readBlobs, readSizes } from './objects.js';

const CHUNK_BYTES = 16 * 1024 * 1024;

interface Chunk {
  sizes: Map<string, number>;
  bytes: number;
  blobs: Promise<Map<string, Buffer>>;
}

/** Reads blobs. Concurrent reads share a fetch, and are served in chunks to bound memory. */
export class ContentReader {
  private readonly sizes = new DataLoader<string, number>(async (ids) => {
    await this.mirror.loadObjects(ids);
    const sizes = await readSizes(this.mirror.git, ids);
    return ids.map((id) => sizes.get(id) ?? new MissingContent('A file of the remote could not be read; run again.'));
  });
  private open?: Chunk;
  private lastRead: Promise<unknown> = Promise.resolve();

  constructor(private readonly mirror: Mirror) {}

  async read(id: string): Promise<Uint8Array | undefined> {
    const size = await this.sizes.load(id);
    if (size > MAX_FILE_BYTES) return undefined;
    const chunk = this.open && this.open.bytes + size <= CHUNK_BYTES ? this.open : this.openChunk();
    chunk.bytes += chunk.sizes.has(id) ? 0 : size;
    chunk.sizes.set(id, size);
    return (await chunk.blobs).get(id);
  }

  private openChunk(): Chunk {
    const sizes = new Map<string, number>();
    const blobs = this.lastRead.then(async () => {
      await setImmediate();
      if (this.open?.sizes === sizes) this.open = undefined;
      return readBlobs(this.mirror.git, sizes);
    });
    this.lastRead = blobs.then(() => undefined).catch(() => undefined);
    this.open = { sizes, bytes: 0, blobs };
    return this.open;
  }
}
