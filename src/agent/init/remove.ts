import { unique } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import { PROTOCOL_FILE } from '../protocol.js';
import { CLIENTS, type ClientSetup } from './clients.js';
import { holdsOnlyChoices } from './config.js';
import { isUneditedWorkflow } from './edit-workflows.js';
import { InitFiles } from './files.js';
import type { InitResult } from './init.js';
import { withoutSection } from './instructions.js';
import { jobOf } from './read-workflows.js';
import { RECORD_PATH } from './record.js';
import { isBare, withoutHooks, withoutServer } from './settings.js';
import { syncCopy } from './vendor.js';
import { VENDORED_ACTION, WORKFLOW_FOLDERS, workflowPaths } from './workflow.js';

/** Takes out what `init` wrote, and nothing that a user did. */
export function remove(root: string, packageRoot: string): InitResult {
  const files = new InitFiles(root);
  const setups: ClientSetup[] = Object.values(CLIENTS);
  const workflows = WORKFLOW_FOLDERS.flatMap((folder) => {
    const paths = workflowPaths(folder);
    const job = jobOf(files.read(paths.gate) ?? '', paths.gate);
    return Object.values(paths).flatMap((path) =>
      files.has(path) ? { path, isOurs: isUneditedWorkflow(files, path, job) } : [],
    );
  });
  for (const { path, isOurs } of workflows) if (isOurs) files.remove(path);
  const edited = workflows.filter(({ isOurs }) => !isOurs).map(({ path }) => path);
  const notes = syncCopy(files, packageRoot, { isRemoval: true });
  // A workflow that stays would turn strict without its config.
  if (edited.length === 0) files.cut(CONFIG_PATH, (text) => (holdsOnlyChoices(text) ? '' : text));
  const hadProtocol = files.has(PROTOCOL_FILE);
  files.cut(PROTOCOL_FILE, (text) => withoutSection(text, false));
  for (const { memory } of setups)
    if (memory) files.cut(memory, (text) => withoutSection(text, hadProtocol && !files.has(PROTOCOL_FILE)));
  for (const path of unique(setups.map(({ servers }) => servers)))
    files.cut(path, (text) => withoutServer(text, path), isBare);
  for (const setup of setups) files.cut(setup.settings, (text) => withoutHooks(text, setup), isBare);
  if (files.has(RECORD_PATH)) files.saveRecord({ isRemoval: true });
  const lines = [
    ...files.lines,
    ...edited.map((path) => `kept    ${path}: you edited it`),
    ...[VENDORED_ACTION, CONFIG_PATH]
      .filter((path) => files.has(path))
      .map((path) => `kept    ${path}: it holds your own settings, or a workflow of yours uses it`),
    ...notes,
    files.hasChanged
      ? '\nBefore you merge this, take `pushproof` out of the required checks, or pull requests will wait for it for ever.'
      : 'Nothing was removed.',
  ];
  return { text: `${lines.join('\n')}\n`, problems: files.problems };
}
