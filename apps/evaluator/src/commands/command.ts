import { Command } from "commander";
import type { Terminal } from "../shell/terminal.ts";
import { SHARED_FLAGS } from "./shared-flags.ts";

/** A command's work. It takes the arguments, then the flags' values, and then the terminal. */
type Work = (...given: never[]) => Promise<void>;

/** A commander command that knows the shared flags and its terminal, as its subcommands do. */
export class ChalkmarkCommand extends Command {
  readonly #terminal: Terminal;

  constructor(name: string | undefined, terminal: Terminal) {
    super(name);
    this.#terminal = terminal;
  }

  override createCommand(name?: string): ChalkmarkCommand {
    return new ChalkmarkCommand(name, this.#terminal);
  }

  /** Adds some of `SHARED_FLAGS`, by their long names. */
  shared(...names: string[]): this {
    for (const name of names) {
      const option = SHARED_FLAGS.find(({ long }) => long === name);
      if (!option) throw new Error(`${name} is not a shared flag.`);
      this.addOption(option);
    }
    return this;
  }

  /** Imports the work only when it runs, so that no command pays at start-up for another's dependencies. */
  runs(load: () => Promise<Work>): this {
    return this.action(async () => {
      const work = await load();
      await work(...([...this.processedArgs, this.opts(), this.#terminal] as never[]));
    });
  }
}
