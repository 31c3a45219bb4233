// Starts the built `pushproof serve` on loopback, and waits for what it does in its own time.
import { spawn } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from './project.js';

export const SECRET = 'only-for-this-test';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The first answer that is truthy. The limit only ends a test that hangs. */
export async function until(what, ask, seconds = 90) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await setTimeout(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export const signatureOf = (body, secret = SECRET) =>
  `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

export async function startServer(env, { port: given, flags = ['--verbose'] } = {}) {
  const port = given ?? (await freePort());
  const args = [join(ROOT, 'dist/cli/pushproof.cjs'), 'serve', '--port', String(port), ...flags];
  const child = spawn(process.execPath, args, { env: { PUSHPROOF_WEBHOOK_SECRET: SECRET, ...env } });
  const closed = once(child, 'close');
  const server = {
    port,
    pid: child.pid,
    url: `http://127.0.0.1:${port}`,
    log: '',
    /** Gives the exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
    /** Posts a delivery, and gives the HTTP status. */
    async deliver(event, payload, headers) {
      const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
      const own = {
        'x-github-event': event,
        'x-github-delivery': randomUUID(),
        'x-hub-signature-256': signatureOf(body),
      };
      const response = await fetch(`${server.url}/webhook`, { method: 'POST', headers: { ...own, ...headers }, body });
      await response.arrayBuffer();
      return response.status;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => Object.assign(server, { log: server.log + chunk }));
  await until('the server', async () => {
    if (child.exitCode !== null) throw new Error(`The server ended: ${server.log}`);
    return (await fetch(`${server.url}/healthz`).catch(() => undefined))?.ok;
  });
  return server;
}
