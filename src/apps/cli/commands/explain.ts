import { CheckError } from '../../../errors.js';
import { renderExplanation } from '../../../render/explanation.js';
import { explainReport } from '../../../report/explain.js';
import { handoffMatcher } from '../../../report/handoff/paths.js';
import { readInput } from '../input.js';
import type { CommonOptions } from '../options.js';

export async function explain(file: string, { log }: CommonOptions): Promise<void> {
  const explanation = explainReport(await readInput(file), handoffMatcher()(file));
  const { unreadable, encodingWarning } = explanation.report;
  if (unreadable) throw new CheckError(`The text ${unreadable}; give it as UTF-8 text of at most 2 MiB.`);
  if (encodingWarning) log.warn(`The text ${encodingWarning}; save it as UTF-8.`);
  process.stdout.write(renderExplanation(explanation));
}
