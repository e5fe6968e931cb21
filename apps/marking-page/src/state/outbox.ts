import { type Signal, signal } from "@preact/signals";
import { ApiError, type Body, call } from "../api.ts";
import { messageOf } from "../words.ts";

export type Field = "mark" | "comment";
export type Value = number | string | null;

/** A mark or comment that the server has not yet committed. */
export interface Unsaved {
  /** Its name in the browser's storage. */
  key: string;
  quiz: string;
  answer: string;
  field: Field;
  value: Value;
  /** The values that this tab has shown for it, and so may replace. */
  seen: Value[];
  /** Why it waits for the teacher: another tab's value stands, or the server refused it. */
  stuck?: { theirs: Value } | { reason: string };
}

/** Keys hold the version of the stored form. */
const PREFIX: string = "chalkmark.unsaved.1.";
const RETRY_MS: number = 1500;
/** A server that has hung is asked again after this long. */
const PATIENCE_MS: number = 60_000;

const placeOf = ({ quiz, answer, field }: Omit<Unsaved, "key" | "value" | "seen">): string =>
  `${quiz} ${field} ${answer}`;

/** Holds every change, in this browser's storage too, until the server says that it is committed. */
class Outbox {
  readonly items: Signal<readonly Unsaved[]> = signal([]);
  /** Why nothing can be saved just now. */
  readonly trouble: Signal<string | undefined> = signal();
  onSaved: (quiz: string, reply: Body<"MarksSaved">) => void = () => {};
  #byPlace: ReadonlyMap<string, Unsaved> = new Map();
  #sending: Promise<void> | undefined;
  #timer: number | undefined;

  /** Takes up what a tab that was closed or reloaded had not saved. */
  resume(): void {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const items = keys.sort().map((key): Unsaved => JSON.parse(localStorage.getItem(key) ?? ""));
    this.#replace(
      [],
      items.map((item) => ({ ...item, stuck: undefined })),
    );
    addEventListener("beforeunload", (event) => {
      if (this.items.value.some(({ key }) => !localStorage.getItem(key))) event.preventDefault();
    });
    void this.send();
  }

  pending(quiz: string, answer: string, field: Field): Unsaved | undefined {
    return this.items.value.length > 0
      ? this.#byPlace.get(placeOf({ quiz, answer, field }))
      : undefined;
  }

  add(
    quiz: string,
    field: Field,
    changes: readonly { answer: string; was: Value; value: Value }[],
  ): void {
    const earlier = changes.map(({ answer }) => this.pending(quiz, answer, field));
    const items = changes.map(({ answer, was, value }, at): Unsaved => {
      // An earlier change may have been committed, and only its reply lost.
      const seen = [...new Set([...(earlier[at]?.seen ?? []), was])];
      return { key: `${PREFIX}${Date.now()}.${Math.random()}`, quiz, answer, field, value, seen };
    });
    this.#replace(earlier, items);
    void this.send();
  }

  /** Sends stuck changes again, over whatever another tab gave. */
  insist(stuck: readonly Unsaved[]): void {
    const again = stuck.map(({ stuck: why, ...item }) => ({
      ...item,
      seen: why && "theirs" in why ? [why.theirs] : item.seen,
    }));
    this.#replace(stuck, again);
    void this.send();
  }

  discard(items: readonly Unsaved[]): void {
    this.#replace(items, []);
  }

  /** Resolves when all is sent, or cannot be for now. */
  send(): Promise<void> {
    clearTimeout(this.#timer);
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = undefined;
    });
    return this.#sending;
  }

  async #sendAll(): Promise<void> {
    // Each change of a refused batch is sent alone, so that one bad mark holds up no other.
    let alone = 0;
    await Promise.resolve();
    for (;;) {
      const waiting = this.items.value.filter(({ stuck }) => !stuck);
      if (waiting.length === 0) break;
      const own = waiting.filter(({ quiz }) => quiz === waiting[0].quiz);
      const batch = own.slice(0, alone-- > 0 ? 1 : 10_000);
      try {
        await this.#post(batch);
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 0;
        if (status < 400 || status === 401 || status >= 500) {
          this.trouble.value = messageOf(error);
          this.#timer = setTimeout(() => this.send(), RETRY_MS);
          return;
        }
        if (status === 400 && batch.length > 1) alone = batch.length;
        else this.#settle(batch, () => ({ reason: messageOf(error) }));
      }
      this.trouble.value = undefined;
    }
    this.trouble.value = undefined;
  }

  async #post(batch: readonly Unsaved[]): Promise<void> {
    const [{ quiz }] = batch;
    const changes = batch.map(({ answer, field, value, seen }) => ({ answer, field, value, seen }));
    const reply = await call<Body<"MarksSaved">>(`quizzes/${quiz}/marks`, {
      body: { changes },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    this.onSaved(quiz, reply);
    const conflicts = new Map(
      reply.conflicts.map(({ change, value }) => [change, { theirs: value }]),
    );
    this.#settle(batch, (at) => conflicts.get(at));
  }

  /** Lets go of those that are not stuck. One that was changed on its way has been replaced already. */
  #settle(batch: readonly Unsaved[], stuckAt: (at: number) => Unsaved["stuck"]): void {
    const held = new Set(this.items.value);
    const stuck = batch.flatMap((item, at) =>
      held.has(item) && stuckAt(at) ? { ...item, stuck: stuckAt(at) } : [],
    );
    this.#replace(batch, stuck);
  }

  #replace(old: readonly (Unsaved | undefined)[], added: readonly Unsaved[]): void {
    const gone = new Set(old);
    const items = [...this.items.value.filter((item) => !gone.has(item)), ...added];
    this.#byPlace = new Map(items.map((item) => [placeOf(item), item]));
    this.items.value = items;
    for (const item of old) if (item) localStorage.removeItem(item.key);
    try {
      for (const item of added) localStorage.setItem(item.key, JSON.stringify(item));
    } catch {
      // The browser's disk may be the full one. The tab then holds them, and asks before it closes.
    }
  }
}

export const outbox: Outbox = new Outbox();
