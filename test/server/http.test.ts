import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { webhookServer } from '../../src/apps/server/http.js';
import { SECRET, signatureOf } from '../support/server.js';

const LARGE = Buffer.alloc(20 * 2 ** 20, ' ');

test('large bodies in flight are capped, leave room for a usual delivery, and give their room back', async () => {
  const server = webhookServer(SECRET, { take: () => true, refused() {} }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  /** Sends all of a body but its last two bytes, which are the JSON. */
  const begin = (padding, signature = signatureOf(`${padding}{}`)) => {
    const headers = { 'x-hub-signature-256': signature, 'content-length': padding.length + 2 };
    const sent = request({ host: '127.0.0.1', port: server.address().port, path: '/webhook', method: 'POST', headers });
    const answer = once(sent, 'response').then(([response]) => response.resume().statusCode);
    // A refused request may be cut off after its answer.
    sent.on('error', () => {}).write(padding);
    return { answer, end: () => sent.end('{}') && answer };
  };
  const forged = [1, 2, 3].map(() => begin(LARGE, signatureOf('other')));
  expect(await Promise.race(forged.map(({ answer }) => answer))).toBe(429);
  expect(await begin('').end()).toBe(202);
  expect(new Set(await Promise.all(forged.map(({ end }) => end())))).toEqual(new Set([401, 429]));
  expect(await begin(LARGE).end()).toBe(202);
});
