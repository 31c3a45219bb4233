// A real Gitea on loopback, with its own folder, database and users.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, until } from '../support/server.js';

const BINARY = process.env.GITEA ?? 'gitea';
const NOBODY = 65534;
export const PASSWORD = 'loopback-only-1';

const settingsFor = (directory, port, user) => `RUN_USER = ${user}
WORK_PATH = ${directory}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 10000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
[actions]
ENABLED = false
[log]
LEVEL = Error
`;

/** Starts Gitea with one administrator, for all the tests. What it returns removes every trace. */
export default async function startGitea({ provide }) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'pushproof-gitea-')));
  const port = await freePort();
  // Gitea will not run as root.
  const isRoot = process.getuid?.() === 0;
  const user = isRoot ? 'nobody' : userInfo().username;
  const settings = join(directory, 'app.ini');
  writeFileSync(settings, settingsFor(directory, port, user));
  if (isRoot) for (const path of [directory, settings]) chownSync(path, NOBODY, NOBODY);
  const options = {
    cwd: directory,
    env: { PATH: process.env.PATH, HOME: directory, USER: user },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  };
  const run = (command) =>
    promisify(execFile)(BINARY, ['-c', settings, ...command.split(' ')], options).catch((error) => {
      rmSync(directory, { recursive: true, force: true });
      const isAbsent = error.code === 'ENOENT' || error.code === 'EACCES';
      throw isAbsent ? new Error(`Cannot run ${BINARY}. Install Gitea, or set GITEA to its path.`) : error;
    });
  await run('migrate');
  await run(
    `admin user create --admin --username admin1 --password ${PASSWORD} --email admin1@example.com --must-change-password=false`,
  );
  const child = spawn(BINARY, ['-c', settings, 'web'], { ...options, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  await until('Gitea', async () => (await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok);
  provide('giteaUrl', url);
  return async () => {
    child.kill('SIGKILL');
    await once(child, 'close');
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  };
}
