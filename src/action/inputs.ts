import { getInput } from '@actions/core';
import * as z from 'zod/mini';
import { CONFIG_PATH } from '../config/config.js';
import { CheckError } from '../errors.js';
import { quote } from '../text/quote.js';

export interface Inputs {
  configPath: string;
  comment: 'always' | 'on-failure' | 'never';
  failJob: boolean;
}

function input<T>(name: string, schema: z.ZodMiniType<T>, expected: string): T | undefined {
  const value = getInput(name);
  const parsed = schema.safeParse(value);
  if (value === '' || parsed.success) return value === '' ? undefined : parsed.data;
  throw new CheckError(`The input \`${name}\` is ${quote(value)}; use ${expected}.`);
}

export function readPullRequestInput(): number | undefined {
  const digits = input('pull-request', z.string().check(z.regex(/^#?[1-9]\d{0,8}$/)), "the pull request's number");
  return digits ? Number(digits.replace('#', '')) : undefined;
}

export function readInputs(): Inputs {
  return {
    configPath: getInput('config-path').replace(/^\.?\//, '') || CONFIG_PATH,
    comment:
      input('comment', z.enum(['always', 'on-failure', 'never']), '`always`, `on-failure` or `never`') ?? 'always',
    failJob: input('fail-job', z.stringbool(), '`true` or `false`') ?? false,
  };
}
