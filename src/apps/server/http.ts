import { createHmac, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import * as z from 'zod/mini';

type HttpReply = [status: number, text: string];

/** The most that GitHub sends. */
const MAX_BODY_BYTES = 25 * 1024 * 1024;
/** Caps buffered bodies, which anybody can send before the signature check. Large ones leave room for small ones. */
const MAX_BYTES_IN_FLIGHT = { large: 2 * MAX_BODY_BYTES, small: 3 * MAX_BODY_BYTES };
const SMALL_BODY_BYTES = 1024 * 1024;

const signed = z.object({ 'x-hub-signature-256': z.string().check(z.regex(/^sha256=[\da-f]{64}$/)) });

export interface Receiver {
  /** Queues the work for a delivery, and says whether it asked for any. Throws if it is malformed. */
  take(event: string, payload: unknown, id?: string): boolean;
  refused(status: number, why: string): void;
}

export function webhookServer(secret: string, receiver: Receiver): Server {
  let inFlight = 0;

  /** The body if the signature is right, or else the refusal. */
  async function readSigned(request: IncomingMessage, signature: string): Promise<Buffer | HttpReply> {
    const [chunks, hmac] = [[] as Buffer[], createHmac('sha256', secret)];
    const announced = Number(request.headers['content-length'] ?? 0);
    let size = 0;
    try {
      for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        size += chunk.length;
        inFlight += chunk.length;
        const whole = Math.max(size, announced);
        if (whole > MAX_BODY_BYTES) return [413, 'The body is over 25 MB.'];
        if (inFlight > MAX_BYTES_IN_FLIGHT[whole > SMALL_BODY_BYTES ? 'large' : 'small'])
          return [429, 'Too much is being delivered at once.'];
        hmac.update(chunk);
        chunks.push(chunk);
      }
    } catch {
      return [400, 'The body broke off.'];
    } finally {
      inFlight -= size;
    }
    return timingSafeEqual(Buffer.from(`sha256=${hmac.digest('hex')}`), Buffer.from(signature))
      ? Buffer.concat(chunks)
      : [401, 'The signature is not that of PUSHPROOF_WEBHOOK_SECRET.'];
  }

  async function answer(request: IncomingMessage): Promise<HttpReply> {
    const { method, headers } = request;
    const path = request.url?.split('?')[0];
    if (path === '/healthz') return method === 'GET' || method === 'HEAD' ? [200, 'ok'] : [405, 'Use GET.'];
    if (path !== '/webhook') return [404, 'Deliveries go to /webhook.'];
    if (method !== 'POST') return [405, 'Use POST.'];
    const signature = signed.safeParse(headers).data?.['x-hub-signature-256'];
    if (!signature) return [401, 'The delivery is not signed; give the webhook a secret.'];
    const body = await readSigned(request, signature);
    if (Array.isArray(body)) return body;
    let payload: unknown;
    try {
      payload = JSON.parse(body.toString());
    } catch {
      return [400, "The body is not JSON; set the webhook's content type to application/json."];
    }
    try {
      // Gitea sends GitHub's headers too.
      const isWanted = receiver.take(
        String(headers['x-github-event']),
        payload,
        headers['x-github-delivery']?.toString(),
      );
      return isWanted ? [202, 'Queued.'] : [200, 'Ignored.'];
    } catch {
      return [400, 'The payload lacks a field that this event has.'];
    }
  }

  // A delivery is lost if it is sent on a connection that is just closing, so proxies are left to close theirs first.
  return createServer({ requestTimeout: 30_000, keepAliveTimeout: 120_000 }, async (request, response) => {
    const [status, text] = await answer(request);
    if (status >= 400) receiver.refused(status, text);
    // The rest of a refused body is dropped as it comes, so that its sender can read the answer.
    request.resume();
    response.writeHead(status, { 'content-type': 'text/plain' }).end(`${text}\n`);
  });
}
