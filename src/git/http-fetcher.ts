import { unique } from '../collections.js';
import { CheckError, messageOf } from '../errors.js';
import { excerpt } from '../text/quote.js';
import type { Fetcher } from './fetcher.js';
import { MAX_UNSERVED, remoteChanged } from './fetcher.js';
import { presentCommits, readSizes } from './objects.js';
import { cannotRead, RETRY_DELAYS_MS } from './refs.js';
import { type Git, silenceSeconds, silent } from './run.js';
import { shallowCommits, writeShallow } from './scratch.js';
import type { PackRequest } from './upload-pack.js';
import { decodeReply, encodeRequest, Refusal } from './upload-pack.js';
export interface HttpRemote {
  url: string;
  authorization: string;
  fetch?: typeof fetch;
}

/** Asking again would change nothing. */
class Denial extends Error {}

/**
 * Asks a forge for packs directly. `git fetch` first asks what the server can do, which doubles the round trips, and a
 * run makes one for each level of folders.
 */
export class HttpFetcher implements Fetcher {
  readonly isQuick = true;
  /** Tips whose whole history has been fetched. */
  private complete: readonly string[] = [];

  constructor(private readonly remote: HttpRemote) {}

  /** A server takes ten times longer to deepen a shallow fetch than to send its commits anew, so each starts afresh. */
  async commits(git: Git, tips: readonly string[], optional: readonly string[], depth?: number): Promise<string[]> {
    const unserved: string[] = [];
    for (;;) {
      const wants = unique([...tips, ...optional]).filter((sha) => !unserved.includes(sha));
      try {
        const shallow = await this.receive(git, { wants, haves: this.complete, filter: 'tree:0', depth });
        writeShallow(
          git.directory,
          this.complete.length > 0 ? [...shallowCommits(git.directory), ...shallow] : shallow,
        );
        // A tag may point at something that is no commit.
        const present = new Set([...tips, ...(await presentCommits(git, optional))]);
        if (!depth) this.complete = unique([...this.complete, ...present]);
        return optional.filter((sha) => !present.has(sha));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const open = optional.filter((sha) => wants.includes(sha) && !tips.includes(sha));
        const refused = open.find((sha) => error.message.includes(sha));
        if (!refused) throw remoteChanged(excerpt(error.message, 200));
        unserved.push(...(unserved.length < MAX_UNSERVED ? [refused] : open));
      }
    }
  }

  async objects(git: Git, ids: readonly string[], withSubtrees: boolean): Promise<void> {
    await this.receive(git, { wants: ids, filter: withSubtrees ? 'blob:none' : 'tree:0' }).catch((error: unknown) => {
      throw error instanceof Refusal ? cannotRead(excerpt(error.message, 200)) : error;
    });
    // The filter also drops a wanted object that the server first meets inside another wanted tree.
    const received = await readSizes(git, ids);
    const lacking = ids.filter((id) => !received.has(id));
    if (lacking.length === ids.length) throw cannotRead('it left out what was asked for');
    if (lacking.length > 0) await this.objects(git, lacking, withSubtrees);
  }

  private async receive(git: Git, request: PackRequest): Promise<string[]> {
    for (let attempt = 0; ; attempt++) {
      const started = git.clock.now();
      const note = (outcome: string): void =>
        git.log.debug(`git-upload-pack, ${request.wants.length} wanted (${git.clock.now() - started} ms, ${outcome})`);
      try {
        const shallow = await this.tryOnce(git, request);
        note('received');
        return shallow;
      } catch (error) {
        const cause = excerpt(messageOf(error instanceof TypeError ? (error.cause ?? error) : error), 200);
        note(cause);
        if (error instanceof Refusal || error instanceof CheckError) throw error;
        const delay = error instanceof Denial ? undefined : RETRY_DELAYS_MS[attempt];
        if (delay === undefined) throw cannotRead(cause);
        await git.clock.sleep(delay);
      }
    }
  }

  private async tryOnce(git: Git, request: PackRequest): Promise<string[]> {
    const { url, authorization, fetch: send = fetch } = this.remote;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(silent('The remote')), silenceSeconds() * 1000);
    async function* watched(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of body) {
        timer.refresh();
        yield chunk;
      }
    }
    try {
      const { ok, status, body } = await send(`${url}/git-upload-pack`, {
        method: 'POST',
        headers: {
          authorization,
          'user-agent': 'git/pushproof',
          'git-protocol': 'version=2',
          'content-type': 'application/x-git-upload-pack-request',
          accept: 'application/x-git-upload-pack-result',
        },
        body: encodeRequest(request),
        signal: stop.signal,
      });
      if (!ok || !body) throw new (status >= 500 || status === 429 ? Error : Denial)(`HTTP ${status}`);
      const { shallow, pack } = await decodeReply(watched(body));
      await git.bytes(['index-pack', '--stdin', '-v'], { stream: pack });
      return shallow;
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      clearTimeout(timer);
      stop.abort();
    }
  }
}
