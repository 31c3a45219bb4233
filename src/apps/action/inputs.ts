import * as z from 'zod/mini';
import { CONFIG_PATH } from '../../config/config.js';
import { CheckError } from '../../errors.js';
import type { GateOptions } from '../../gate/run.js';
import { quote } from '../../text/quote.js';
import type { Runner } from './runner.js';

function input<T>(runner: Runner, name: string, schema: z.ZodMiniType<T>, expected: string): T | undefined {
  const value = runner.input(name);
  const parsed = schema.safeParse(value);
  if (value === '' || parsed.success) return value === '' ? undefined : parsed.data;
  throw new CheckError(`The input \`${name}\` is ${quote(value)}; use ${expected}.`);
}

export function readPullRequestInput(runner: Runner): number | undefined {
  const number = z.string().check(z.regex(/^#?[1-9]\d{0,8}$/));
  const digits = input(runner, 'pull-request', number, "the pull request's number");
  return digits ? Number(digits.replace('#', '')) : undefined;
}

export const readConfigPath = (runner: Runner): string =>
  runner.input('config-path').replace(/^\.?\//, '') || CONFIG_PATH;

export function readGateOptions(runner: Runner): GateOptions {
  const modes = z.enum(['always', 'on-failure', 'never']);
  return {
    comment: input(runner, 'comment', modes, '`always`, `on-failure` or `never`') ?? 'always',
    failJob: input(runner, 'fail-job', z.stringbool(), '`true` or `false`') ?? false,
  };
}
