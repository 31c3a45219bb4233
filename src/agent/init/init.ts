import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import { CheckError } from '../../errors.js';
import { readForEditing, withBlock, writeAtomically } from '../../files/edit.js';
import { readEnd } from '../../files/read.js';
import { defaultBranchOf } from '../../git/branch.js';
import { type Checkout, ignoredAmong } from '../../git/checkout.js';
import { asComment, PROTOCOL_MARKER } from '../../report/markers.js';
import { MAX_BYTES } from '../../text/limits.js';
import { quote } from '../../text/quote.js';
import { HOOK_NAMES } from '../hooks/names.js';
import { OUTDATED_LINES, PROTOCOL, PROTOCOL_FILE } from '../protocol.js';
import { CLIENTS, type ClientSetup, olderCommand, type SetupName } from './clients.js';
import type { ConfigChoices } from './config.js';
import { withChoices } from './config.js';
import { withHooks, withServer } from './settings.js';
import { VENDORED_ACTION, WORKFLOW_PATH, workflowText } from './workflow.js';

export interface InitOptions extends ConfigChoices {
  uses?: string;
  /** Registers the MCP server with each agent. */
  mcp?: boolean;
  agents: readonly SetupName[];
  /** Where this package is installed, to copy the Action from. */
  packageRoot: string;
}

/** The new text of a file, given its old text if it has one. */
type Edit = readonly [path: string, change: (existing: string | undefined) => string];

/** Each file of the Action's copy, with its bytes. None is under `dist`, which most repositories ignore. */
function actionFiles(packageRoot: string): [path: string, bytes: Buffer][] {
  const grammars = readdirSync(join(packageRoot, 'dist/grammars')).map((name) => `grammars/${name}`);
  const manifest = readFileSync(join(packageRoot, 'action.yml'), 'utf8').replace(/^ {2}main: dist\//m, '  main: ');
  const built = ['action.cjs', 'LICENSES.txt', ...grammars].map((name): [string, Buffer] => [
    name,
    readFileSync(join(packageRoot, 'dist', name)),
  ]);
  // A repository may convert the line ends of every file that it does not know.
  const files = { 'action.yml': manifest, '.gitattributes': '*.gz binary\n' };
  return [...Object.entries(files).map(([name, text]): [string, Buffer] => [name, Buffer.from(text)]), ...built];
}

const LOCAL_CLI = 'node_modules/.bin/pushproof';

const upgraded = (text: string): string => text.replace(/^[^\r\n]+/gm, (line) => OUTDATED_LINES.get(line) ?? line);

const hasOlderHooks = (path: string): boolean =>
  HOOK_NAMES.some((hook) => readEnd(path, MAX_BYTES).includes(JSON.stringify(olderCommand(hook))));

const nextSteps = (packageRoot: string, mode: InitOptions['mode']): string[] => [
  'Next:',
  '1. Commit these files and merge them into the default branch.',
  '2. Then make the status required: Settings → Rules → Rulesets → New ruleset → Import a ruleset, and choose',
  `   ${join(packageRoot, 'examples', 'ruleset.json')}`,
  '   A private repository needs a paid plan for that.',
  mode === 'warn'
    ? `Nothing is blocked until you take \`mode: warn\` out of ${CONFIG_PATH}.`
    : 'To try the gate without blocking anyone, run this again with `--mode warn`.',
];

/** Sets up the gate and the agents. A file that cannot be edited is reported, and the others are still done. */
export async function init(
  checkout: Checkout,
  { uses, agents, packageRoot, mode, proof, mcp }: InitOptions,
): Promise<{ text: string; problems: string[] }> {
  if (uses !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses))
    throw new CheckError(
      `--uses is ${quote(uses)}; write OWNER/REPO@REF, or leave it out to keep a copy of the Action in this repository.`,
    );
  if (mcp && agents.length === 0)
    throw new CheckError('--mcp registers the server with each --agent; name at least one.');
  const command = existsSync(join(checkout.root, LOCAL_CLI)) ? LOCAL_CLI : 'pushproof';
  const workflow =
    readForEditing(join(checkout.root, WORKFLOW_PATH)) ??
    workflowText((await defaultBranchOf(checkout)) ?? 'main', uses);
  const asked: ClientSetup[] = agents.map((name) => CLIENTS[name]);
  const setups = unique<ClientSetup>([
    ...asked,
    ...Object.values(CLIENTS).filter((setup) => hasOlderHooks(join(checkout.root, setup.settings))),
  ]);
  const opening = asComment(PROTOCOL_MARKER);
  const edits: Edit[] = [
    [WORKFLOW_PATH, () => workflow],
    ...(mode || proof ? [[CONFIG_PATH, (text) => withChoices(text, { mode, proof })] satisfies Edit] : []),
    [
      PROTOCOL_FILE,
      (text) =>
        text?.includes(opening)
          ? upgraded(text)
          : withBlock(text, [opening, ...PROTOCOL, asComment(`/${PROTOCOL_MARKER}`)]),
    ],
    ...setups.flatMap(({ memory }): Edit[] =>
      memory
        ? [
            [
              memory,
              (text) =>
                text?.includes(`@${PROTOCOL_FILE}`) || text?.includes(opening)
                  ? upgraded(text)
                  : withBlock(text, [`@${PROTOCOL_FILE}`]),
            ],
          ]
        : [],
    ),
    ...setups.map((setup): Edit => [setup.settings, (text) => withHooks(text, setup)]),
    ...unique(mcp ? asked.map(({ servers }) => servers) : []).map(
      (path): Edit => [path, (text) => withServer(text, path, command)],
    ),
  ];

  const done = new Map<string, string>();
  const problems: string[] = [];
  for (const [path, change] of edits) {
    try {
      const existing = readForEditing(join(checkout.root, path));
      const text = change(existing);
      if (text !== existing) writeAtomically(join(checkout.root, path), text);
      if ((done.get(path) ?? 'kept') === 'kept')
        done.set(path, text === existing ? 'kept' : existing === undefined ? 'created' : 'updated');
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      problems.push(error.message);
    }
  }
  const copies = workflow.includes(`./${VENDORED_ACTION}`) ? actionFiles(packageRoot) : [];
  for (const [name, bytes] of copies) {
    const path = join(checkout.root, VENDORED_ACTION, name);
    const existing = existsSync(path) ? readFileSync(path) : undefined;
    if (!existing?.equals(bytes)) writeAtomically(path, bytes);
    const shown = `${VENDORED_ACTION}/${name.replace(/\/.*/, '/')}`;
    if ((done.get(shown) ?? 'kept') === 'kept')
      done.set(shown, existing?.equals(bytes) ? 'kept' : existing ? 'updated' : 'created');
  }
  const lines = [...done].map(([path, what]) => `${what.padEnd(7)} ${path}`);
  if (uses && !workflow.includes(uses))
    lines.push(`\n${WORKFLOW_PATH} was there already, and does not use ${uses}. Edit it, or delete it and run again.`);
  const ignored = await ignoredAmong(checkout, [
    ...edits.map(([path]) => path),
    ...copies.map(([name]) => `${VENDORED_ACTION}/${name}`),
  ]);
  const notes = [
    ...(ignored.length > 0
      ? [`Git ignores ${ignored.join(', ')}, which teammates need: add with \`git add -f\`.`]
      : []),
    ...(setups.length > 0
      ? ['The hooks do nothing where `pushproof` is neither on the PATH nor in node_modules/.bin.']
      : []),
    ...setups.map(({ note }) => note),
  ];
  return { text: `${[...lines, '', ...nextSteps(packageRoot, mode), ...notes].join('\n')}\n`, problems };
}
