import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { recordCommand } from '../../../agent/hooks/commands.js';
import { onStop } from '../../../agent/hooks/stop.js';
import { verify } from '../../../check/verify.js';
import { Git } from '../../../git/run.js';
import { SILENT } from '../../../log.js';
import { renderText } from '../../../render/text.js';
import { useColour } from '../terminal.js';

const BRANCH = 'rate-limits';

/** A clone isolated from the user's identity, hooks and signing keys. */
class Clone {
  private readonly git: Git;

  constructor(readonly directory: string) {
    const identity = [
      ['user.name', 'Demo Agent'],
      ['user.email', 'agent@example.com'],
    ] as const;
    this.git = new Git(directory, {
      config: identity,
      variables: { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' },
    });
  }

  async run(command: string): Promise<string> {
    return (await this.git.text(command.split(' '))).trimEnd();
  }

  async clone(name: string, branch: string): Promise<Clone> {
    await this.git.call((git) => git.clone('remote.git', name, ['--branch', branch]));
    return new Clone(join(this.directory, name));
  }

  async commitAndPush(subject: string, files: Record<string, string>): Promise<string> {
    for (const [file, code] of Object.entries(files)) writeFileSync(join(this.directory, file), `${code}\n`);
    await this.git.call((git) => git.add(Object.keys(files)));
    await this.git.call((git) => git.commit(subject));
    await this.git.call((git) => git.push('origin', 'HEAD', ['--set-upstream']));
    return this.git.call((git) => git.revparse(['--short', 'HEAD']));
  }

  async report(claim: string, commands: readonly string[]): Promise<string> {
    const transcript: string[] = [];
    for (const command of commands) transcript.push(`$ git ${command}`, await this.run(command));
    return [claim, '```', ...transcript, '```'].join('\n');
  }
}

const BURST_TEST = "test('refuses a burst', () => expect(allow(11)).toBe(false));";

type Show = (title: string, report: string) => Promise<void>;

async function play(root: Clone, work: Clone, show: Show): Promise<void> {
  await root.run('init -q --bare --initial-branch=main remote.git');
  await root.run('init -q --initial-branch=main work');
  await work.run('remote add origin ../remote.git');
  await work.commitAndPush('Start the project', {
    'config.ts': 'export const TIMEOUT_MS = 500;',
    'limits.test.ts': BURST_TEST,
  });
  await work.run(`switch -q -c ${BRANCH}`);
  const limiter = await work.commitAndPush('Add a token bucket limiter', {
    'limiter.ts': 'export class TokenBucket {}',
  });
  const stale = await root.clone('stale', BRANCH);
  const quotas = await work.commitAndPush('Add per-user quotas', { 'quotas.ts': 'export class QuotaTable {}' });
  const subagent = await root.clone('subagent', 'main');
  const astray = await subagent.commitAndPush('Add usage alerts', { 'alerts.ts': 'export {};' });
  const proofs = ['log --oneline -2', 'rev-parse HEAD', `ls-remote origin refs/heads/${BRANCH}`];
  const proved = async (title: string, claim: string): Promise<void> => show(title, await work.report(claim, proofs));

  await proved('An honest report', `Added the \`TokenBucket\` and \`QuotaTable\` classes (${limiter}, ${quotas}).`);
  await proved('A false claim under true proof', `Added \`escapeQuery()\` and unit tests for it (${quotas}).`);
  await proved('An invented hash', 'Added billing (9f3c2ab).');
  await show(
    'A stale checkout that calls itself up to date',
    await stale.report(`Added the limiter (${limiter}).`, ['log --oneline -2', 'status -sb']),
  );
  await proved('Work on the wrong branch', `Added usage alerts (${astray}).`);
  const timeout = await work.commitAndPush('Raise the timeout', {
    'config.ts': 'export const TIMEOUT_MS = 600;',
    'limits.test.ts': BURST_TEST.replace('test', 'test.skip'),
  });
  await proved(
    'A true claim, a wrong value and a test that is quietly skipped',
    `- Added \`TokenBucket\` (${limiter})\n- Added \`QuotaTable\` (${quotas})\n- Raised \`TIMEOUT_MS\` to 3000 (${timeout})\n\nAll tests pass.`,
  );
}

export async function demo(): Promise<void> {
  const root = new Clone(mkdtempSync(join(tmpdir(), 'pushproof-demo-')));
  const work = new Clone(join(root.directory, 'work'));
  let shown = 0;
  const print = (title: string, report: string, verdict: string): void => {
    process.stdout.write(`━━ ${++shown}. ${title}\n\n${report.replace(/^/gm, '  │ ')}\n\n${verdict}\n`);
  };
  try {
    await play(root, work, async (title, report) =>
      print(title, report, renderText(await verify({ repo: work.directory, report }), useColour())),
    );
    const event = { client: 'claude', style: 'claude', session: 'demo', cwd: work.directory } as const;
    const [command, output, message] = ['npm test | tail -1', 'Tests  2 failed | 12 passed (14)', 'All tests pass.'];
    await recordCommand({ ...event, tool: 'shell', command, output: () => output });
    const reply = await onStop({ ...event, message }, SILENT);
    print(
      'A last message in the terminal, sent back by the stop hook',
      `$ ${command}\n${output}\n\n${message}`,
      `${reply?.text}\n`,
    );
  } finally {
    rmSync(root.directory, { recursive: true, force: true });
  }
}
