import * as z from 'zod/mini';
export declare const configSchema: z.ZodMiniObject<{
    extends: z.ZodMiniOptional<z.ZodMiniString<string>>;
    mode: z.ZodMiniDefault<z.ZodMiniEnum<{
        enforce: "enforce";
        warn: "warn";
    }>>;
    proof: z.ZodMiniDefault<z.ZodMiniEnum<{
        pasted: "pasted";
        supplied: "supplied";
    }>>;
    rules: z.ZodMiniDefault<z.ZodMiniObject<{
        "ambiguous-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "checks-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "ci-not-green": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "count-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "dirty-worktree": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "dropped-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "empty-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "false-absence": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "false-merge": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "handoff-incomplete": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "handoff-too-long": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "log-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-file": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-hash": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-import": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-log": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-remote-proof": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-report": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-symbol": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "missing-tests": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "not-removed": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "order-violation": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "outdated-report": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "partial-close": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "premature-report": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "recycled-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "remote-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "rewritten-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "scope-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "stale-base": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "stale-checkout": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "stale-fix": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "stale-handoff": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unfinished-code": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unknown-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unmentioned-change": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unpushed-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unreadable-report": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unrelated-fix": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unrelated-report": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "unreported-commits": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "untouched-file": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "weakened-tests": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "wrong-branch": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "wrong-repository": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
        "wrong-value": z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            off: "off";
            warning: "warning";
        }>>;
    }, z.core.$strict>>;
    handoffs: z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniString<string>>>;
    agents: z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        logins: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        signatures: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strict>]>>>;
    'ignore-authors': z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniString<string>>>;
    'hash-per-claim': z.ZodMiniDefault<z.ZodMiniBoolean<boolean>>;
    'self-waive': z.ZodMiniDefault<z.ZodMiniBoolean<boolean>>;
    'must-mention': z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniString<string>>>;
    overrides: z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniObject<{
        authors: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        agents: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        paths: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        rules: z.ZodMiniDefault<z.ZodMiniObject<{
            "ambiguous-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "checks-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "ci-not-green": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "count-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "dirty-worktree": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "dropped-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "empty-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "false-absence": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "false-merge": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "handoff-incomplete": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "handoff-too-long": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "log-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-file": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-hash": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-import": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-log": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-remote-proof": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-report": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-symbol": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "missing-tests": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "not-removed": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "order-violation": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "outdated-report": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "partial-close": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "premature-report": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "recycled-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "remote-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "rewritten-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "scope-mismatch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "stale-base": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "stale-checkout": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "stale-fix": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "stale-handoff": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unfinished-code": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unknown-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unmentioned-change": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unpushed-commit": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unreadable-report": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unrelated-fix": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unrelated-report": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "unreported-commits": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "untouched-file": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "weakened-tests": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "wrong-branch": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "wrong-repository": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
            "wrong-value": z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                off: "off";
                warning: "warning";
            }>>;
        }, z.core.$strict>>;
        proof: z.ZodMiniOptional<z.ZodMiniEnum<{
            pasted: "pasted";
            supplied: "supplied";
        }>>;
        mode: z.ZodMiniOptional<z.ZodMiniEnum<{
            enforce: "enforce";
            warn: "warn";
        }>>;
    }, z.core.$strict>>>;
    briefs: z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        when: z.ZodMiniArray<z.ZodMiniString<string>>;
        rule: z.ZodMiniString<string>;
        requires: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        file: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strict>>>;
    guard: z.ZodMiniDefault<z.ZodMiniBoolean<boolean>>;
    'context-window': z.ZodMiniOptional<z.ZodMiniInt>;
}, z.core.$strict>;
export declare const configJsonSchema: () => object;
