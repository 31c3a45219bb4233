import { ambiguousCommit } from './ambiguous-commit.js';
import { checksMismatch } from './checks-mismatch.js';
import { CONTRADICTED } from './contradicted.js';
import { dirtyWorktree } from './dirty-worktree.js';
import { droppedCommit } from './dropped-commit.js';
import { emptyCommit } from './empty-commit.js';
import { falseAbsence } from './false-absence.js';
import { falseReference } from './false-reference.js';
import { handoffIncomplete } from './handoff-incomplete.js';
import { handoffTooLong } from './handoff-too-long.js';
import { logMismatch } from './log-mismatch.js';
import { missingHash } from './missing-hash.js';
import { missingImport } from './missing-import.js';
import { missingLog } from './missing-log.js';
import { missingRemoteProof } from './missing-remote-proof.js';
import { missingReport } from './missing-report.js';
import { missingSymbol } from './missing-symbol.js';
import { missingTests } from './missing-tests.js';
import { orderViolation } from './order-violation.js';
import { partialClose } from './partial-close.js';
import { prematureReport } from './premature-report.js';
import { recycledCommit } from './recycled-commit.js';
import { remoteMismatch } from './remote-mismatch.js';
import { rewrittenCommit } from './rewritten-commit.js';
import type { Rule } from './rule.js';
import { staleBase } from './stale-base.js';
import { staleCheckout } from './stale-checkout.js';
import { staleFix } from './stale-fix.js';
import { staleHandoff } from './stale-handoff.js';
import { unknownCommit } from './unknown-commit.js';
import { unmentionedChange } from './unmentioned-change.js';
import { unmetRequest } from './unmet-request.js';
import { unpushedCommit } from './unpushed-commit.js';
import { unreadableReport } from './unreadable-report.js';
import { unrelatedFix } from './unrelated-fix.js';
import { unrelatedReport } from './unrelated-report.js';
import { unreportedCommits } from './unreported-commits.js';
import { untestedClaim } from './untested-claim.js';
import { untouchedFile } from './untouched-file.js';
import { weakenedTests } from './weakened-tests.js';
import { withdrawnClaim } from './withdrawn-claim.js';
import { wrongBranch } from './wrong-branch.js';
import { wrongRepository } from './wrong-repository.js';

export const RULES = [
  missingHash,
  missingLog,
  missingRemoteProof,
  unknownCommit,
  unpushedCommit,
  ambiguousCommit,
  wrongBranch,
  logMismatch,
  remoteMismatch,
  staleCheckout,
  falseAbsence,
  droppedCommit,
  emptyCommit,
  ...CONTRADICTED,
  missingSymbol,
  missingTests,
  missingImport,
  unrelatedReport,
  orderViolation,
  unreadableReport,
  missingReport,
  untestedClaim,
  weakenedTests,
  unmentionedChange,
  partialClose,
  untouchedFile,
  staleFix,
  unrelatedFix,
  unmetRequest,
  falseReference,
  recycledCommit,
  prematureReport,
  checksMismatch,
  wrongRepository,
  dirtyWorktree,
  staleBase,
  unreportedCommits,
  staleHandoff,
  handoffTooLong,
  handoffIncomplete,
  rewrittenCommit,
  withdrawnClaim,
] as const;

export type RuleId = (typeof RULES)[number]['id'];

const BY_ID = new Map<RuleId, Rule<RuleId>>(RULES.map((rule) => [rule.id, rule]));

export const ruleById = (id: RuleId): Rule<RuleId> => BY_ID.get(id) as Rule<RuleId>;
