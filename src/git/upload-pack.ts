// One `fetch` command of git's wire protocol, version 2. See gitprotocol-v2(5).

export interface PackRequest {
  wants: readonly string[];
  /** Commits whose whole history is here. */
  haves?: readonly string[];
  filter: 'tree:0' | 'blob:none';
  depth?: number;
}

export interface PackReply {
  /** The commits whose parents the pack leaves out. */
  shallow: string[];
  pack: AsyncIterable<Uint8Array>;
}

/** The remote's own answer that it will not serve the request. */
export class Refusal extends Error {}

const [DELIMITER, END] = ['0001', '0000'];
const BANDS = { data: 1, error: 3 };

const packet = (line: string): string => `${(line.length + 5).toString(16).padStart(4, '0')}${line}\n`;

export function encodeRequest({ wants, haves = [], filter, depth }: PackRequest): string {
  const format = wants[0]?.length === 64 ? ['object-format=sha256'] : [];
  const lines = [
    'ofs-delta',
    `filter ${filter}`,
    ...(depth ? [`deepen ${depth}`] : []),
    ...wants.map((id) => `want ${id}`),
    ...haves.map((id) => `have ${id}`),
    'done',
  ];
  return [...['command=fetch', ...format].map(packet), DELIMITER, ...lines.map(packet), END].join('');
}

async function* packetsOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of body) {
    held = Buffer.concat([held, chunk]);
    while (held.length >= 4) {
      const prefix = held.toString('latin1', 0, 4);
      if (!/^[\da-f]{4}$/.test(prefix)) throw new Error("the reply is not in git's protocol");
      if (prefix === END) return;
      const length = Math.max(4, Number.parseInt(prefix, 16));
      if (held.length < length) break;
      if (length > 4) yield held.subarray(4, length);
      held = held.subarray(length);
    }
  }
  throw new Error('the reply was cut off');
}

async function* packData(packets: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  for await (const each of packets) {
    if (each[0] === BANDS.error) throw new Error(each.toString('utf8', 1));
    if (each[0] === BANDS.data) yield each.subarray(1);
  }
}

/** Reads up to the pack, which is then streamed. */
export async function decodeReply(body: AsyncIterable<Uint8Array>): Promise<PackReply> {
  const packets = packetsOf(body);
  const shallow: string[] = [];
  for (let next = await packets.next(); !next.done; next = await packets.next()) {
    const line = next.value.toString('utf8').trim();
    if (line.startsWith('ERR ')) throw new Refusal(line.slice(4));
    if (line === 'packfile') return { shallow, pack: packData(packets) };
    if (/^shallow [\da-f]+$/.test(line)) shallow.push(line.slice('shallow '.length));
  }
  throw new Error('the reply has no pack');
}
