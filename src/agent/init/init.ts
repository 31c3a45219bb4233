import { join } from 'node:path';
import { unique } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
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
import { followedBy, patternsFor, upgradedWorkflow, withFollowUp } from './edit-workflows.js';
import { Files } from './files.js';
import { withImport, withProtocol } from './instructions.js';
import { ciWorkflows, jobOf } from './read-workflows.js';
import { LOCAL_CLI, withHooks, withServer } from './settings.js';
import { actionFiles, removeUnusedCopy } from './vendor.js';
import { FOLLOW_UP_PATH, VENDORED_ACTION, WORKFLOW_PATH, workflowText } from './workflow.js';

export interface InitOptions extends ConfigChoices {
  uses?: string;
  /** Registers the MCP server with each agent. */
  mcp?: boolean;
  agents: readonly SetupName[];
  /** Where this package is installed, to copy the Action from. */
  packageRoot: string;
}

export interface Outcome {
  text: string;
  problems: string[];
}

const hasOlderHooks = (path: string): boolean =>
  HOOK_NAMES.some((hook) => readEnd(path, MAX_BYTES).includes(JSON.stringify(olderCommand(hook))));

const nextSteps = (files: Files, packageRoot: string): string[] => [
  'Next:',
  files.hasChanged
    ? '1. Commit these files and merge them into the default branch.'
    : '1. Nothing has changed. Make sure that these files are on the default branch.',
  '2. Then make the status required: Settings → Rules → Rulesets → New ruleset → Import a ruleset, and choose',
  `   ${join(packageRoot, 'examples', 'ruleset.json')}`,
  '   It also refuses direct pushes, so add admins or release bots that push directly to its bypass list.',
  '   A private repository needs a paid plan for rulesets.',
  '',
  /^mode: *warn\b/m.test(readEnd(files.pathOf(CONFIG_PATH), MAX_BYTES))
    ? `Nothing is blocked until you take \`mode: warn\` out of ${CONFIG_PATH}.`
    : 'To try the gate without blocking anyone, run this again with `--mode warn`.',
];

const SCHEDULE_COST =
  "The follow-up's hourly schedule is free in a public repository. In a private one it uses about 720 Actions minutes a month.";

/** Writes both workflows, and returns what the user should know about them. */
async function addWorkflows(files: Files, checkout: Checkout, { uses, packageRoot }: InitOptions): Promise<string[]> {
  const existing = files.read(WORKFLOW_PATH);
  const workflow =
    existing === undefined
      ? workflowText((await defaultBranchOf(checkout)) ?? 'main', uses)
      : upgradedWorkflow(existing, uses);
  const [job, ci] = [jobOf(workflow), ciWorkflows(checkout.root)];
  const followUp = withFollowUp(files.read(FOLLOW_UP_PATH), job, ci);
  files.edit(WORKFLOW_PATH, () => workflow);
  files.edit(FOLLOW_UP_PATH, () => followUp);
  if (job.uses === `./${VENDORED_ACTION}`)
    for (const [path, bytes] of actionFiles(packageRoot)) files.copy(path, bytes);
  else if (existing?.includes(VENDORED_ACTION)) removeUnusedCopy(files, packageRoot);
  const followed = followedBy(followUp);
  const missing = patternsFor(job, ci).filter((pattern) => !followed.includes(pattern));
  return [
    ...(uses && uses !== job.uses
      ? [
          `${WORKFLOW_PATH} was edited, so it was not switched to ${uses}. Change its \`uses\` line, and run this again.`,
        ]
      : []),
    ...(missing.length > 0
      ? [
          `${FOLLOW_UP_PATH} was edited, so add ${missing.map((each) => quote(each)).join(', ')} to its \`workflows\` by hand.`,
        ]
      : []),
    ...(ci.length === 0
      ? ['No CI workflow was found. Run this again once there is one, so that the gate hears when it ends.']
      : []),
    ...(followUp.includes('cron:') ? [SCHEDULE_COST] : []),
  ];
}

function addAgents(files: Files, { root }: Checkout, { agents, mcp }: InitOptions): string[] {
  const asked: ClientSetup[] = agents.map((name) => CLIENTS[name]);
  const setups = unique<ClientSetup>([
    ...asked,
    ...Object.values(CLIENTS).filter((setup) => hasOlderHooks(join(root, setup.settings))),
  ]);
  files.edit(PROTOCOL_FILE, withProtocol);
  for (const { memory } of setups) if (memory) files.edit(memory, withImport);
  for (const setup of setups) files.edit(setup.settings, (text) => withHooks(text, setup));
  const command = files.has(LOCAL_CLI) ? LOCAL_CLI : 'pushproof';
  for (const { servers } of mcp ? asked : []) files.edit(servers, (text) => withServer(text, servers, command));
  const needsCli = 'The hooks do nothing where `pushproof` is neither on the PATH nor in node_modules/.bin.';
  return setups.length > 0 ? [needsCli, ...setups.map(({ note }) => note)] : [];
}

/** Sets up the gate and the agents. */
export async function init(checkout: Checkout, options: InitOptions): Promise<Outcome> {
  const { uses, agents, mode, proof, mcp } = options;
  if (uses !== undefined && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(uses))
    throw new CheckError(
      `--uses is ${quote(uses)}; write OWNER/REPO@REF, or leave it out to keep a copy of the Action in this repository.`,
    );
  if (mcp && agents.length === 0)
    throw new CheckError('--mcp registers the server with each --agent; name at least one.');
  const files = new Files(checkout.root);
  const notes = await addWorkflows(files, checkout, options);
  if (mode || proof) files.edit(CONFIG_PATH, (text) => withChoices(text, { mode, proof }));
  notes.push(...addAgents(files, checkout, options));
  const ignored = await ignoredAmong(checkout, unique(files.paths));
  if (ignored.length > 0)
    notes.push(`Git ignores ${ignored.join(', ')}, which teammates need: add with \`git add -f\`.`);
  return {
    text: `${[...files.lines, '', ...nextSteps(files, options.packageRoot), ...notes].join('\n')}\n`,
    problems: files.problems,
  };
}
