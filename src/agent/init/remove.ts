import { unique } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import { PROTOCOL_FILE } from '../protocol.js';
import { CLIENTS, type ClientSetup } from './clients.js';
import { holdsOnlyChoices } from './config.js';
import { holdsOnlyOurs } from './edit-workflows.js';
import { Files } from './files.js';
import type { Outcome } from './init.js';
import { withoutSection } from './instructions.js';
import { jobOf } from './read-workflows.js';
import { withoutHooks, withoutServer } from './settings.js';
import { removeUnusedCopy } from './vendor.js';
import { VENDORED_ACTION, WORKFLOW_PATH, WORKFLOWS } from './workflow.js';

/** Takes out what `init` wrote, and nothing that a user did. */
export function remove(root: string, packageRoot: string): Outcome {
  const files = new Files(root);
  const setups: ClientSetup[] = Object.values(CLIENTS);
  const { name } = jobOf(files.read(WORKFLOW_PATH) ?? '');
  for (const path of WORKFLOWS) files.cut(path, (text) => (holdsOnlyOurs(text, name) ? '' : text));
  removeUnusedCopy(files, packageRoot);
  // A workflow that stays would turn strict without its config.
  if (!WORKFLOWS.some((path) => files.has(path)))
    files.cut(CONFIG_PATH, (text) => (holdsOnlyChoices(text) ? '' : text));
  const hadProtocol = files.has(PROTOCOL_FILE);
  files.cut(PROTOCOL_FILE, (text) => withoutSection(text, false));
  for (const { memory } of setups)
    if (memory) files.cut(memory, (text) => withoutSection(text, hadProtocol && !files.has(PROTOCOL_FILE)));
  for (const path of unique(setups.map(({ servers }) => servers))) files.cut(path, (text) => withoutServer(text, path));
  for (const setup of setups) files.cut(setup.settings, (text) => withoutHooks(text, setup));

  const left = [...WORKFLOWS, VENDORED_ACTION, CONFIG_PATH].filter((path) => files.has(path));
  const lines = [
    ...files.lines,
    ...left.map(
      (path) =>
        `kept    ${path}: ${WORKFLOWS.includes(path) ? 'you edited it' : 'it holds your own settings, or your edited workflow uses it'}`,
    ),
    files.lines.length > 0
      ? '\nBefore you merge this, take `pushproof` out of the required checks, or pull requests will wait for it for ever.'
      : 'Nothing was removed.',
  ];
  return { text: `${lines.join('\n')}\n`, problems: files.problems };
}
