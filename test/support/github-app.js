// The routes that a GitHub App signs for, on top of the stand-in.
import { createVerify, generateKeyPairSync } from 'node:crypto';
import { startServer } from './server.js';

export const TOKEN = 'ghs_loopbackOnlyNotASecret';

let pair;
export function keys() {
  pair ??= generateKeyPairSync('rsa', { modulusLength: 2048, privateKeyEncoding: { type: 'pkcs1', format: 'pem' } });
  return pair;
}

/** The App takes the login that the stand-in posts under. */
const SIGNED = {
  'GET /app': { slug: 'github-actions' },
  'GET /app/installations': [{ id: 5 }],
  'GET /repos/shop/web/installation': { id: 5 },
  'POST /app/installations/5/access_tokens': { token: TOKEN, expires_at: '2100-01-01T00:00:00Z', permissions: {} },
};

/** Answers a request that needs the App's own key, if it is one. */
export function answerApp({ method, path }, authorization = '') {
  const json = SIGNED[`${method} ${path}`];
  if (!json) return undefined;
  const [header, claims, signature = ''] = authorization.replace(/^bearer /i, '').split('.');
  const isSigned = createVerify('RSA-SHA256')
    .update(`${header}.${claims}`)
    .verify(keys().publicKey, signature, 'base64url');
  return isSigned ? { json } : { status: 401, json: { message: 'A JSON web token could not be decoded' } };
}

export const appEnvironment = (github) => ({
  ...github.project.env,
  ...github.environment,
  TMPDIR: github.project.directory,
  PUSHPROOF_APP_ID: '7',
  PUSHPROOF_PRIVATE_KEY: keys().privateKey,
});

/** Starts the server as an App that is installed on the stand-in's repository. */
export async function startApp(github, options) {
  const server = await startServer(appEnvironment(github), options);
  github.project.cleanups.push(() => server.stop('SIGKILL'));
  return server;
}

export const delivery = (fields) => ({ repository: { full_name: 'shop/web' }, installation: { id: 5 }, ...fields });
export const commented = ({ number }) => delivery({ action: 'created', issue: { number, pull_request: {} } });
