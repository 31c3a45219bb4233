import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** What a server offers in protocol 2 does not depend on its refs, so git is asked once. */
let capabilities;

function uploadPack(project, directory, args, input) {
  const options = { env: { ...project.env, GIT_PROTOCOL: 'version=2' }, encoding: 'buffer', maxBuffer: 2 ** 30 };
  return new Promise((resolve) => {
    const child = execFile('git', ['upload-pack', '--stateless-rpc', ...args, directory], options, (_, output) =>
      resolve(output),
    );
    child.stdin.on('error', () => {});
    child.stdin.end(input);
  });
}

/** Serves a real repository over git's smart HTTP protocol. */
export async function answerGit(project, request, url, body) {
  const directory = join(project.directory, url.pathname.replace(/\.git\/.*/, '.git'));
  if (request.method === 'GET') {
    capabilities ??= uploadPack(project, directory, ['--advertise-refs']);
    return { type: 'application/x-git-upload-pack-advertisement', bytes: await capabilities };
  }
  const bytes = await uploadPack(project, directory, [], request.headers['content-encoding'] ? gunzipSync(body) : body);
  project.bytesServed = (project.bytesServed ?? 0) + bytes.length;
  return { type: 'application/x-git-upload-pack-result', bytes };
}
