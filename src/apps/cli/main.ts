import module from 'node:module';
import { HOOK_NAMES } from '../../agent/hooks/names.js';
import { codeOf } from '../../errors.js';

// Node 22.8 and later.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

// A closed pipe, as after `| head`, is the reader's choice and no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : 2));

// Hooks run on every turn of an agent, so they do not wait for the other commands to load.
const hookName = HOOK_NAMES.find((name) => process.argv.slice(2).join(' ') === `hook ${name}`);
if (hookName) void import('./commands/hook.js').then(({ hook }) => hook(hookName));
else void import('./run.js').then(({ run }) => run(process.argv.slice(2)));
