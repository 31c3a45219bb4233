import { type Command, Option } from 'commander';
import { HOOK_NAMES } from '../../agent/hooks/names.js';
import { CLIENTS } from '../../agent/init/clients.js';
import { NOTE_TYPES } from '../../agent/records/note-types.js';
import { branch, examples, format, oneOf, remote, repeated, repo } from './options.js';

export function addAgentCommands(program: Command): void {
  program
    .command('init')
    .summary('set up the gate and instruct the agents')
    .description(
      "Writes the workflows, the protocol section of AGENTS.md and an agent's hooks.\nKeeps what is there, upgrades what an older version wrote, and changes nothing on a second run.",
    )
    .option('--uses <OWNER/REPO@REF>', 'the repository that holds the Action (default: copy it into this one)')
    .addOption(repeated('--agent <name>', 'the client to add hooks for', Object.keys(CLIENTS)))
    .option('--mcp', 'register the MCP server with each --agent')
    .addOption(new Option('--mode <mode>', 'set `mode` in the config').choices(['enforce', 'warn']))
    .addOption(new Option('--proof <proof>', 'set `proof` in the config').choices(['pasted', 'supplied']))
    .addOption(
      new Option('--remove', 'take out what `init` wrote').conflicts(['uses', 'agent', 'mcp', 'mode', 'proof']),
    )
    .addOption(repo())
    .addHelpText('after', examples('pushproof init --agent claude --agent codex'))
    .action(async (options) => (await import('./commands/init.js')).setUp(options));

  program
    .command('handoff')
    .summary('end a shift: write a handoff that verifies')
    .description(
      "Writes HANDOFF.md from the branch's pushed commits, your items and the captured notes.\nIn a file that it did not write, it touches only its own section. Exits 1 if HEAD is not pushed.",
    )
    .addOption(new Option('--style <style>', 'the format').choices(['sections', 'wake', 'brief']).default('sections'))
    .addOption(repeated('--progress <text>', 'what is begun and not finished'))
    .addOption(repeated('--decision <text>', 'what was decided, and why'))
    .addOption(repeated('--blocker <text>', 'what is broken or in the way'))
    .addOption(repeated('--next <text>', 'what to do next'))
    .addOption(repeated('--goal <text>', 'what the work is for'))
    .addOption(repeated('--belief <text>', 'what you believe, with your confidence'))
    .addOption(repeated('--warning <text>', 'what the next agent must not do'))
    .option('--fresh', "drop the last handoff's items, which are otherwise kept for each kind not passed")
    .option('--unpushed', 'write it even if HEAD is not pushed, with those commits as in progress')
    .addOption(repo())
    .addOption(remote())
    .addOption(branch())
    .addHelpText('after', examples("pushproof handoff --next 'Write the quota table' --blocker 'No staging access'"))
    .action(async (options) => (await import('./commands/handoff.js')).handoff(options));

  program
    .command('resume')
    .summary('start a shift: verify the handoff and show what changed since')
    .description(
      'Verifies the handoff, then prints it with the commits, files and notes since its checkpoint,\nand says where the last logged turn differs from this checkout.',
    )
    .addOption(repo())
    .addOption(remote())
    .addOption(branch())
    .action(async (options) => (await import('./commands/resume.js')).printResumption(options));

  program
    .command('capture')
    .summary('store a note from standard input')
    .description('Stores one note from standard input for later shifts, and prints its id.')
    .addOption(new Option('--type <type>', 'what it is').choices(NOTE_TYPES).default('insight'))
    .addOption(repeated('--tag <tag>', 'a tag'))
    .option('--agent <name>', 'who wrote it (default: detected)')
    .option('--project <name>', 'its project (default: detected)')
    .option('--scope <scope>', '"private" keeps it out of handoffs', 'project')
    .addOption(repo())
    .addHelpText('after', examples("echo 'Buckets stay in memory' | pushproof capture --type decision"))
    .action(async (options) => (await import('./commands/capture.js')).capture(options));

  program
    .command('notes')
    .summary('list and search the captured notes')
    .description("Lists the notes of all this clone's branches that have every word, oldest first.")
    .argument('[words...]', 'words of its text or tags')
    .addOption(new Option('--type <type>', 'only notes of this type').choices(NOTE_TYPES))
    .addOption(repeated('--tag <tag>', 'only notes with this tag'))
    .addOption(format(['text', 'json']))
    .addOption(repo())
    .addHelpText('after', examples('pushproof notes bucket --type decision'))
    .action(async (words, options) => (await import('./commands/notes.js')).notes(words, options));

  program
    .command('brief')
    .summary("check that a subagent's brief carries the rules that it needs")
    .description(
      "A subagent inherits none of its parent's rules. Exits 1 where a brief neither inlines\nnor names the file of a rule that its task needs. Warns of a task with no exit criterion,\nand of a dependency that the remote lacks.",
    )
    .argument('<file>', 'the brief, or - for standard input')
    .option('--fix', 'print the brief with the missing rules appended')
    .addOption(repo())
    .action(async (file, options) => (await import('./commands/brief.js')).brief(file, options));

  program
    .command('hook')
    .summary("answer a client's hook; `init` installs these")
    .description(
      [
        'Reads the JSON of Claude Code, Codex, Cursor, Gemini CLI or Copilot, and answers in kind.',
        '  stop     logs the turn, and sends a false report back once',
        '  guard    refuses a false post, and a commit on or a push to the default branch',
        '  start    gives `resume` to a starting agent, and the rules to a subagent',
        '  context  asks for a handoff at half the context window, or before compaction',
      ].join('\n'),
    )
    .addArgument(oneOf('<name>', HOOK_NAMES))
    .action(async (name, { log }) => (await import('./commands/hook.js')).hook(name, log));

  program
    .command('mcp')
    .description('serve check_report, prove, handoff, resume, capture and notes over stdio')
    .action(async () => (await import('../../agent/mcp.js')).serve());
}
