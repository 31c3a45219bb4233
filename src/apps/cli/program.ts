import { Command } from 'commander';
import { CONFIG_PATH } from '../../config/config.js';
import { VERSION } from '../../version.js';
import { addAgentCommands } from './agent-commands.js';
import { terminalLog } from './log.js';
import { branch, examples, format, remote, repo } from './options.js';

/** Builds the CLI. Each command is imported when it runs, so that none pays for another's libraries. */
export function createProgram(): Command {
  const program = new Command('pushproof')
    .description(
      'Checks what coding agents say about their work against the git remote.\nNo claim without a pushed commit hash, a pasted git log and remote-matching proof.',
    )
    .version(VERSION)
    .option('--verbose', 'log requests, git calls and decisions to standard error')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', (root, command) => void command.setOptionValue('log', terminalLog(root.opts().verbose)))
    .showHelpAfterError('Run with --help for the usage.')
    .addHelpText('after', '\nExit status: 0 verified or nothing to verify, 1 rejected, 2 could not check or bad usage.')
    .exitOverride();

  program
    .command('check')
    .summary('verify reports against the live remote')
    .description('Verifies reports against the live remote. Changes nothing in the checkout.')
    .argument('[file...]', "report files, or - for standard input (default: the checkout's handoff files)")
    .addOption(repo())
    .addOption(remote())
    .addOption(branch())
    .addOption(format())
    .addHelpText(
      'after',
      examples(
        'pushproof check',
        'pushproof check report.md --branch fix/login',
        'pushproof check - --format json < report.md',
      ),
    )
    .action(async (files, options) => (await import('./commands/check.js')).check(files, options));

  program
    .command('explain')
    .summary('show how a text is read, or the config in force')
    .description(
      'Prints what each line was read as (a claim, a citation, a subject or evidence) or that it was\npassed over, with the reason. Needs no repository.',
    )
    .argument('[file]', 'the text, or - for standard input')
    .option('--config', "print the checkout's config in force instead, and where each key came from")
    .addOption(repo())
    .action(async (file, options, command) => {
      if (Boolean(file) === Boolean(options.config)) command.error('error: give either a file or --config');
      if (file) await (await import('./commands/explain.js')).explain(file, options);
      else await (await import('./commands/config.js')).explainConfig(options);
    });

  program
    .command('prove')
    .summary('print the proof to paste into a report')
    .description(
      'Prints the commit, the log and the remote proof to paste under a report.\nExits 1, with the fix, if HEAD is unpushed, behind or detached.',
    )
    .addOption(repo())
    .addOption(remote())
    .addOption(branch())
    .action(async (options) => (await import('./commands/prove.js')).prove(options));

  program
    .command('pr')
    .summary('judge a pull request as the Action would, writing nothing')
    .description(
      'Judges a pull request, open or past, as the Action would. Writes nothing.\nReads GITHUB_TOKEN or GH_TOKEN, and GITHUB_SERVER_URL for GitHub Enterprise.\nFor Gitea, set GITEA_URL and GITEA_TOKEN.',
    )
    .argument('<pull-request>', 'OWNER/REPO#N, or its URL')
    .addOption(format())
    .option('--config-path <path>', 'the config on the default branch', CONFIG_PATH)
    .addHelpText('after', examples('GITHUB_TOKEN=$(gh auth token) pushproof pr OWNER/REPO#12'))
    .action(async (reference, options) => (await import('./commands/pr.js')).pr(reference, options));

  program
    .command('audit')
    .summary('try the gate on past pull requests, writing nothing')
    .description(
      'Judges the last pull requests of a repository, or of each one of an organisation. Shows what would be\nblocked and why, and suggests a config. Writes nothing. Reads the same variables as `pr`.',
    )
    .argument('<name>', 'OWNER/REPO or OWNER, or its URL')
    .option('--last <n>', 'how many pull requests of each repository', '50')
    .addOption(format(['text', 'markdown', 'json']))
    .option('--config-path <path>', 'the config on the default branch', CONFIG_PATH)
    .addHelpText('after', examples('GITHUB_TOKEN=$(gh auth token) pushproof audit OWNER/REPO --last 20'))
    .action(async (name, options) => (await import('./commands/audit.js')).audit(name, options));

  program
    .command('serve')
    .summary('run the gate as a server, for a GitHub App or for Gitea')
    .description(
      'Takes webhooks at POST /webhook, and answers GET /healthz. Needs PUSHPROOF_WEBHOOK_SECRET, and either\nPUSHPROOF_APP_ID with PUSHPROOF_PRIVATE_KEY or PUSHPROOF_PRIVATE_KEY_PATH, or GITEA_URL with GITEA_TOKEN.',
    )
    .requiredOption('--port <n>', 'the port to listen on')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--concurrency <n>', 'how many pull requests to judge at once', '4')
    .option('--sweep-minutes <n>', 'how often to look for changes that no delivery told of', '5')
    .action(async (_, command) => (await import('../server/main.js')).serve(command.optsWithGlobals()));

  program
    .command('demo')
    .description('judge one honest and six false reports on a scratch remote')
    .action(async () => (await import('./commands/demo.js')).demo());

  addAgentCommands(program);
  return program;
}
