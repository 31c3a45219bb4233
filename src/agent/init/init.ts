import { join } from 'node:path';
import { unique } from '../../collections.js';
import { CONFIG_PATH, type Mode } from '../../config/config.js';
import { validPartOf } from '../../config/parse.js';
import { CheckError } from '../../errors.js';
import { readEnd } from '../../files/read.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, ignoredAmong } from '../../git/checkout.js';
import { MAX_BYTES } from '../../text/limits.js';
import { quote } from '../../text/quote.js';
import { HOOK_NAMES } from '../hooks/names.js';
import { PROTOCOL_FILE } from '../protocol.js';
import { CLIENTS, type ClientSetup, olderCommand, type SetupName } from './clients.js';
import { type ConfigChoices, withChoices } from './config.js';
import { addWorkflows } from './edit-workflows.js';
import { InitFiles } from './files.js';
import { isOnGitea } from './forge.js';
import { withImport, withProtocol } from './instructions.js';
import { LOCAL_CLI, withHooks, withServer } from './settings.js';
import { syncCopy } from './vendor.js';
import { GITEA_CONTENTS, WORKFLOW_FOLDERS, workflowPaths } from './workflow.js';

export interface InitOptions extends ConfigChoices {
  uses?: string;
  /** Registers the MCP server with each agent. */
  mcp?: boolean;
  agents: readonly SetupName[];
  /** Where this package is installed, to copy the Action from. */
  packageRoot: string;
}

export interface InitResult {
  text: string;
  problems: string[];
}

const hasOlderHooks = (path: string): boolean =>
  HOOK_NAMES.some((hook) => readEnd(path, MAX_BYTES).includes(JSON.stringify(olderCommand(hook))));

const REQUIRING = {
  GitHub: (packageRoot: string): string[] => [
    '2. Then make the status required: Settings → Rules → Rulesets → New ruleset → Import a ruleset, and choose',
    `   ${join(packageRoot, 'examples', 'ruleset.json')}`,
    '   It also refuses direct pushes, so add admins or release bots that push directly to its bypass list.',
    '   A private repository needs a paid plan for rulesets.',
  ],
  Gitea: (): string[] => [
    '2. Then make the status required: under Settings → Branches, protect the default branch, and turn on status checks',
    '   with the pattern `pushproof`.',
    "   The workflows need Gitea Actions and a runner. Without one, run `pushproof serve`: docs/server.md has Gitea's steps.",
  ],
};

const nextSteps = (files: InitFiles, requiring: readonly string[], mode: Mode | undefined): string[] => [
  'Next:',
  files.hasChanged
    ? '1. Commit these files and merge them into the default branch.'
    : '1. Nothing has changed. Make sure that these files are on the default branch.',
  ...requiring,
  '',
  mode === 'warn'
    ? `Nothing is blocked until you take \`mode: warn\` out of ${CONFIG_PATH}.`
    : 'To try the gate without blocking anyone, run this again with `--mode warn`.',
];

function addAgents(files: InitFiles, { root }: Checkout, { agents, mcp, proof = 'pasted' }: InitOptions): string[] {
  const asked: ClientSetup[] = agents.map((name) => CLIENTS[name]);
  const setups = unique<ClientSetup>([
    ...asked,
    ...Object.values(CLIENTS).filter((setup) => hasOlderHooks(join(root, setup.settings))),
  ]);
  files.edit(PROTOCOL_FILE, (text) => withProtocol(text, proof));
  for (const { memory } of setups) if (memory) files.edit(memory, (text) => withImport(text, proof));
  for (const setup of setups) files.edit(setup.settings, (text) => withHooks(text, setup));
  const command = files.has(LOCAL_CLI) ? LOCAL_CLI : 'pushproof';
  for (const { servers } of mcp ? asked : []) files.edit(servers, (text) => withServer(text, servers, command));
  const needsCli = 'The hooks do nothing where `pushproof` is neither on the PATH nor in node_modules/.bin.';
  return setups.length > 0 ? [needsCli, ...setups.map(({ note }) => note)] : [];
}

/** Sets up the gate and the agents. */
export async function init(checkout: Checkout, options: InitOptions): Promise<InitResult> {
  const { uses, agents, mode, proof, mcp } = options;
  if (uses !== undefined && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(uses))
    throw new CheckError(
      `--uses is ${quote(uses)}; write OWNER/REPO@REF, or leave it out to keep a copy of the Action in this repository.`,
    );
  if (mcp && agents.length === 0)
    throw new CheckError('--mcp registers the server with each --agent; name at least one.');
  const files = new InitFiles(checkout.root);
  // A host that does not answer today must not undo its workflows.
  const isGitea =
    WORKFLOW_FOLDERS.some((folder) => files.read(workflowPaths(folder).gate)?.includes(GITEA_CONTENTS)) ||
    (await isOnGitea(checkout));
  const defaultBranch = (await defaultBranchOf(checkout)) ?? 'main';
  const notes = [
    ...addWorkflows(files, { uses, isOnGitea: isGitea, defaultBranch }),
    ...syncCopy(files, options.packageRoot),
  ];
  if (mode || proof) files.edit(CONFIG_PATH, (text) => withChoices(text, { mode, proof }));
  const { settings } = validPartOf(readEnd(files.pathOf(CONFIG_PATH), MAX_BYTES), CONFIG_PATH);
  notes.push(...addAgents(files, checkout, { ...options, proof: settings.proof }));
  files.saveRecord();
  const requiring = REQUIRING[isGitea ? 'Gitea' : 'GitHub'](options.packageRoot);
  const ignored = await ignoredAmong(checkout, unique(files.paths));
  if (ignored.length > 0)
    notes.push(`Git ignores ${ignored.join(', ')}, which teammates need: add with \`git add -f\`.`);
  return {
    text: `${[...files.lines, '', ...nextSteps(files, requiring, settings.mode), ...notes].join('\n')}\n`,
    problems: files.problems,
  };
}
