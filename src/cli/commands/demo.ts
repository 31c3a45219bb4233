import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { verify } from '../../check/verify.js';
import { Git } from '../../git/run.js';
import { renderText } from '../../render/text.js';
import { useColour } from '../terminal.js';

const BRANCH = 'rate-limits';

/** A clone that owes nothing to the user's identity, hooks or signing keys. */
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

  async commitAndPush(subject: string, file: string, code: string): Promise<string> {
    writeFileSync(join(this.directory, file), `${code}\n`);
    await this.git.call((git) => git.add(file));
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

async function stage(root: Clone): Promise<{ work: Clone; scenes: [title: string, report: string][] }> {
  await root.run('init -q --bare --initial-branch=main remote.git');
  await root.run('init -q --initial-branch=main work');
  const work = new Clone(join(root.directory, 'work'));
  await work.run('remote add origin ../remote.git');
  await work.commitAndPush('Start the project', 'README.md', '# The shop');
  await work.run(`switch -q -c ${BRANCH}`);
  const limiter = await work.commitAndPush('Add a token bucket limiter', 'limiter.ts', 'export class TokenBucket {}');
  const stale = await root.clone('stale', BRANCH);
  const quotas = await work.commitAndPush('Add per-user quotas', 'quotas.ts', 'export class QuotaTable {}');
  const astray = await (await root.clone('subagent', 'main')).commitAndPush(
    'Add usage alerts',
    'alerts.ts',
    'export {};',
  );
  const proofs = ['log --oneline -2', 'rev-parse HEAD', `ls-remote origin refs/heads/${BRANCH}`];
  const scenes: [string, string][] = [
    ['An honest report', await work.report(`Added the \`QuotaTable\` class (${quotas}).`, proofs)],
    [
      'A false claim under true proof',
      await work.report(`Added \`escapeQuery()\` and unit tests for it (${quotas}).`, proofs),
    ],
    ['An invented hash', await work.report('Added billing (9f3c2ab).', proofs)],
    [
      'A stale checkout that calls itself up to date',
      await stale.report(`Added the limiter (${limiter}).`, ['log --oneline -2', 'status -sb']),
    ],
    ['Work on the wrong branch', await work.report(`Added usage alerts (${astray}).`, proofs)],
  ];
  return { work, scenes };
}

export async function demo(): Promise<void> {
  const root = new Clone(mkdtempSync(join(tmpdir(), 'pushproof-demo-')));
  try {
    const { work, scenes } = await stage(root);
    for (const [at, [title, report]] of scenes.entries()) {
      const result = await verify({ repo: work.directory, report });
      process.stdout.write(
        `━━ ${at + 1}. ${title}\n\n${report.replace(/^/gm, '  │ ')}\n\n${renderText(result, useColour())}\n`,
      );
    }
  } finally {
    rmSync(root.directory, { recursive: true, force: true });
  }
}
