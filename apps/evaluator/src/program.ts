import { isChalkmarkError } from "@chalkmark/internal";
import { type Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { ChalkmarkCommand } from "./commands/command.ts";
import { COMMANDS } from "./commands/index.ts";
import { statusAfter } from "./shell/signals.ts";
import { type Streams, Terminal } from "./shell/terminal.ts";

const EXIT = {
  success: 0,
  gateFailed: 1,
  badInput: 2,
  bug: 70,
} as const;

/** The `chalkmark` command with all its subcommands, writing to the given terminal. */
export function createProgram(terminal: Terminal, writeOut?: (help: string) => void): Command {
  const program = new ChalkmarkCommand("chalkmark", terminal)
    .description("Grade students' short answers and assess tutors' responses, on this machine.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("(Add --help to see the usage.)")
    .hook("preSubcommand", (_, command) => {
      terminal.command = command.name();
    })
    .configureOutput({
      writeOut,
      writeErr: (text: string): void => terminal.note(text.trimEnd()),
    });
  for (const add of COMMANDS) add(program);
  return program;
}

/** Runs one command line, without the program's name, and returns its exit status. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  try {
    await execute(args, terminal);
    return terminal.gateFailed ? EXIT.gateFailed : EXIT.success;
  } catch (error) {
    return explain(error, terminal);
  } finally {
    await terminal.end();
  }
}

async function execute(args: readonly string[], terminal: Terminal): Promise<void> {
  const help: string[] = [];
  try {
    await createProgram(terminal, (text) => help.push(text)).parseAsync(args, { from: "user" });
  } catch (error) {
    // This is how commander ends after the help or the version.
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
    await terminal.write(help.join(""));
  }
}

function explain(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) return EXIT.badInput;
  if (terminal.signal.aborted) {
    terminal.note("Stopped.");
    return statusAfter(terminal.signal.reason);
  }
  if (isChalkmarkError(error)) {
    terminal.note(`error: ${error.message}`);
    return EXIT.badInput;
  }
  const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
  terminal.note(`Chalkmark met a fault of its own. Please report it, with this trace:\n${trace}`);
  return EXIT.bug;
}
