// What `init` wrote, so that it never has to guess whether a file is the user's.

import * as z from 'zod/mini';
import { CheckError } from '../../errors.js';
import { digestOf } from '../../text/digest.js';

export const RECORD_PATH = '.github/pushproof.lock';

const recordSchema = z.object({
  version: z.literal(1),
  /** The digest of each file that is wholly ours, as it was written. */
  written: z.record(z.string(), z.string()),
  /** The user's files that we added to. They stay, even if taking that out leaves them empty. */
  shared: z.array(z.string()),
});
export type InitRecord = z.infer<typeof recordSchema>;

export function parseRecord(text: string | undefined): InitRecord {
  try {
    return text === undefined ? { version: 1, written: {}, shared: [] } : recordSchema.parse(JSON.parse(text));
  } catch {
    throw new CheckError(`${RECORD_PATH} is not as \`init\` wrote it; restore it from git, and run this again.`);
  }
}

/** A file's digest, ignoring CRLF, since git may convert line endings. */
export const digestOfFile = (content: string | Buffer): string =>
  digestOf(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'));

/** Versions 0.1 and 0.2 kept no record. These are their workflows without the lines that vary, and their copies' files. */
const RELEASED = `
  21d824a94364d2b4 9bd2feafe0048fa3 c19eeb7ad13a6f91 49be3494529d7b45 313e5f7fca22b460 2a6c798a852ee5aa
  d3ab8f8aedb7e6b8
  615c93efb6cc5680 bf06a50882a05655 d28a76b5e3f71a48 190201f17b53089a 1cc8fc3214fa6aff dc867bfa424d5804
  33bfeffe4fcf5852 e46c79eff0c38e60 90f08505da20a05e 98a846d5d4976058 e3c3bddea46d11b7 4eb316c1bbdcb0a8
  01faafabf41deda5 bfb7093f20674928 55df6797ec833453 89ea414e026cad48 972ba00e55d05d34 23b3cbe5a37d8274
  345393c845e96a06 3a44febdcb6bfce7 85cfa455ce8172d3 d1296b57329141bd adf5a7a9e29a8ce0 cbc4026bf5fb0f2d
  1842043d2d93424d 95c583805c7e0065`;
const VARYING =
  /^ {4}(?:branches: \[[^,\n]*|workflows: \[.*)\]$|^ {6}- uses: (?!actions\/checkout@)\S+$|(?<=workflow\.name != )'.*'/gm;

export const wasReleased = (content: string | Buffer): boolean =>
  RELEASED.includes(digestOfFile(typeof content === 'string' ? content.replace(VARYING, '') : content));
