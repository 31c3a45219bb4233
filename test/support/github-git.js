import { execFile } from 'node:child_process';

/** Serves real git over HTTP, through git's own CGI program. */
export function serveGit(project, request, url, body, response) {
  const env = {
    ...project.env,
    GIT_PROJECT_ROOT: project.directory,
    GIT_HTTP_EXPORT_ALL: '1',
    PATH_INFO: url.pathname,
    QUERY_STRING: url.searchParams.toString(),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    HTTP_GIT_PROTOCOL: request.headers['git-protocol'],
  };
  const child = execFile('git', ['http-backend'], { env, encoding: 'buffer', maxBuffer: 2 ** 30 }, (_, output) => {
    const end = output.indexOf('\r\n\r\n');
    const head = output.toString('latin1', 0, end);
    const field = (name) => new RegExp(`^${name}: (.*)$`, 'mi').exec(head)?.[1];
    project.bytesServed = (project.bytesServed ?? 0) + output.length;
    response.writeHead(Number.parseInt(field('Status') ?? '200', 10), {
      'content-type': field('Content-Type') ?? 'text/plain',
    });
    response.end(output.subarray(end + 4));
  });
  child.stdin.on('error', () => {});
  child.stdin.end(body);
}
