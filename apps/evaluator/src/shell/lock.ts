import { createHash, randomBytes, randomInt } from "node:crypto";
import { mkdir, readdir, rmdir, stat, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ChalkmarkError, messageOf } from "@chalkmark/internal";
import { isDead } from "@chalkmark/internal/node";
import { stateFolder } from "./state-folder.ts";
import type { Terminal } from "./terminal.ts";

/** What a run claims for itself. */
export interface Claim {
  /** The same for all runs that would collide. */
  key: string;
  /** What the message calls it. */
  name: string;
  /** Shared claims exclude only those that are not. */
  shared?: boolean;
  /** Where the lock goes, if other users or machines must see it. */
  folder?: string;
}

/** A run touches its lock while it lives, since a process's id is reused, or another machine's. */
const TOUCH_MS: number = 5000;
const LAPSE_MS: number = 120_000;
/** Two runs that start together each see the other, so both step back and try again. */
const TRIES: number = 4;

/**
 * Holds a claim until the command ends, or refuses at once if a living run holds it. Each run
 * leaves an empty folder, `KEY.MACHINE.PROCESS.MODE.RANDOM`, and then looks for others.
 */
export async function lock(claim: Claim, terminal: Terminal): Promise<void> {
  const { key, name, shared, folder = stateFolder("locks") } = claim;
  const parts = [hash(key), hash(hostname()), process.pid, shared ? "shared" : "sole"];
  const path = join(folder, [...parts, randomBytes(4).toString("hex")].join("."));
  const touching = setInterval(
    () => utimes(path, new Date(), new Date()).catch(() => {}),
    TOUCH_MS,
  );
  touching.unref();
  terminal.atEnd(async () => {
    clearInterval(touching);
    await rmdir(path).catch(() => {});
  });
  const granted = await acquire(path).catch((error: unknown) => {
    terminal.warn(`${name} cannot be locked against other runs: ${messageOf(error)}`);
    return true;
  });
  if (granted) return;
  throw new ChalkmarkError(
    "output-in-use",
    `Another run is writing ${name}. Wait for it to end, or choose another name.`,
  );
}

async function acquire(path: string): Promise<boolean> {
  for (let tries = 0; tries < TRIES; tries++) {
    await mkdir(path, { recursive: true });
    if (!(await hasRival(dirname(path), basename(path)))) return true;
    await rmdir(path);
    await setTimeout(randomInt(60));
  }
  return false;
}

/** Also removes the locks of dead runs. */
async function hasRival(folder: string, own: string): Promise<boolean> {
  const [ownKey, ownMachine, , ownMode] = own.split(".");
  // The disk's clock, which may not be this machine's.
  const { mtimeMs: now } = await stat(join(folder, own));
  for (const name of await readdir(folder)) {
    const [key, machine, pid, mode] = name.split(".");
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (!found || name === own || (key !== ownKey && machine !== ownMachine)) continue;
    // In a container that is started again, the new run has the dead one's id.
    const earlier = Number(pid) === process.pid && found.mtimeMs < performance.timeOrigin;
    const dead = machine === ownMachine && (earlier || isDead(Number(pid)));
    const lapsed = now - found.mtimeMs > LAPSE_MS;
    if (dead) await rmdir(join(folder, name)).catch(() => {});
    else if (key === ownKey && !lapsed && [mode, ownMode].includes("sole")) return true;
  }
  return false;
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}
