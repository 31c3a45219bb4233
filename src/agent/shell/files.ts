import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { readInputFile } from '../../files/read.js';
import { decode } from '../../text/decode.js';
import type { Store } from './store.js';
import { isKnown, unknown } from './unknown.js';

/** The files as a script would leave them, by their full paths. Nothing is written. */
export class VirtualFiles {
  private clock = 0;
  private readonly writtenAt = new Map<string, number>();
  private readonly mentionedAt = new Map<string, number>();

  constructor(private readonly disk: Store) {}

  write(path: string, text: string, isAppended = false): void {
    this.disk.set(`file ${path}`, (isAppended ? this.read(path) : '') + text);
    this.writtenAt.set(path, ++this.clock);
  }

  /** Marks the files that a text names as possibly changed, for a program that is not simulated. */
  mention(text: string): void {
    for (const name of [basename(text), ...text.split(/[\s/'"=(),;]+/)]) this.mentionedAt.set(name, ++this.clock);
  }

  /** What the script itself put there. */
  written(path: string): string | undefined {
    const isStale = (this.mentionedAt.get(basename(path)) ?? 0) > (this.writtenAt.get(path) ?? 0);
    return isStale ? unknown() : this.disk.get(`file ${path}`);
  }

  read(path: string): string {
    return this.written(path) ?? onDisk(path) ?? unknown();
  }
}

function onDisk(path: string): string | undefined {
  try {
    return isKnown(path) && statSync(path).isFile() ? decode(readInputFile(path)).text : undefined;
  } catch {
    return undefined;
  }
}
