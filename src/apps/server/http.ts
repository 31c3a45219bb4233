import { createServer, type IncomingMessage, type Server } from 'node:http';
import { Webhooks } from '@octokit/webhooks';
import readBody from 'raw-body';
import * as z from 'zod/mini';

type Answer = [status: number, text: string];

/** The most that GitHub sends. */
const MAX_BODY_BYTES = 25 * 1024 * 1024;
const signed = z.object({ 'x-hub-signature-256': z.string().check(z.regex(/^sha256=[\da-f]{64}$/)) });

export interface Receiver {
  /** Queues the work for a delivery, and says whether it asked for any. Throws if it is malformed. */
  take(event: string, payload: unknown, id?: string): boolean;
  refused(status: number, why: string): void;
}

export function webhookServer(secret: string, receiver: Receiver): Server {
  const webhooks = new Webhooks({ secret });

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { method, headers } = request;
    const path = request.url?.split('?')[0];
    if (path === '/healthz') return method === 'GET' || method === 'HEAD' ? [200, 'ok'] : [405, 'Use GET.'];
    if (path !== '/webhook') return [404, 'Deliveries go to /webhook.'];
    if (method !== 'POST') return [405, 'Use POST.'];
    const signature = signed.safeParse(headers).data?.['x-hub-signature-256'];
    if (!signature) return [401, 'The delivery is not signed; give the webhook a secret.'];
    let body: string;
    try {
      body = await readBody(request, { limit: MAX_BODY_BYTES, length: headers['content-length'], encoding: 'utf8' });
    } catch (error) {
      return (error as { status?: number }).status === 413
        ? [413, 'The body is over 25 MB.']
        : [400, 'The body broke off.'];
    }
    if (!body || !(await webhooks.verify(body, signature)))
      return [401, 'The signature is not that of PUSHPROOF_WEBHOOK_SECRET.'];
    let payload: unknown;
    try {
      payload = JSON.parse(body);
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

  return createServer({ requestTimeout: 30_000 }, async (request, response) => {
    const [status, text] = await answer(request);
    if (status >= 400) receiver.refused(status, text);
    // The rest of a refused body is dropped as it comes, so that its sender can read the answer.
    request.resume();
    response.writeHead(status, { 'content-type': 'text/plain' }).end(`${text}\n`);
  });
}
