import { EnvHttpProxyAgent, fetch as send } from 'undici';

/** A fetch that obeys `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, which Node's own does not. */
export function proxiedFetch(): typeof fetch {
  // It would announce on standard error that the agent is experimental.
  process.removeAllListeners('warning');
  const dispatcher = new EnvHttpProxyAgent();
  return ((url: string, init: object) => send(url, { ...init, dispatcher })) as unknown as typeof fetch;
}
