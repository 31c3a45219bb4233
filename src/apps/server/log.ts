import pino from 'pino';
import type { Logger } from '../../log.js';
import { maskSecrets } from '../../text/secrets.js';

/** Gives a logger whose lines carry these fields. */
export type Logs = (fields?: Record<string, unknown>) => Logger;

/** One JSON object a line, on standard output. No line holds one of the `secrets`, or a credential of a known form. */
export function createLogs(isVerbose: boolean, secrets: readonly string[]): Logs {
  const root = pino(
    {
      level: isVerbose ? 'debug' : 'info',
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stdout,
  );
  const masked = (text: string): string =>
    maskSecrets(secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text));
  return (fields = {}) => {
    const at =
      (level: keyof Logger) =>
      (message: string): void => {
        if (root.isLevelEnabled(level)) root[level](fields, '%s', masked(message));
      };
    return { debug: at('debug'), info: at('info'), warn: at('warn') };
  };
}
