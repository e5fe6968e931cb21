import { batch, type Signal, signal } from "@preact/signals";
import { ApiError, type Body, call, type Quiz, type SetupChange } from "../api.ts";
import { messageOf } from "../words.ts";

type MarkChange = Body<"MarkChanges">["changes"][number];
export type Field = MarkChange["field"];
export type Value = MarkChange["value"];

interface Queued {
  /** Its name in the browser's storage. These sort in the order of the queue. */
  key: string;
  quiz: string;
  /** Why it waits for the teacher: another tab's value stands, or the server refused it. */
  stuck?: { theirs: Value } | { reason: string };
}

/** A value for one field of one answer, such as its mark. */
interface Entry extends Queued {
  answer: string;
  field: Field;
  value: Value;
  /** The values that the server may hold because of this tab, and that this one may replace. */
  seen: Value[];
}

interface QueuedChange extends Queued {
  change: SetupChange;
  /** The values that it replaces. Without them, it replaces whatever another tab has made of them. */
  seen?: SetupChange;
  /** What it is, such as `an edit of a scheme`. */
  label: string;
  /** Names the text that is being typed. A later change under the same name replaces this one. */
  typing?: string;
}

export type Unsaved = Entry | QueuedChange;

/** Keys hold the version of the stored form. */
const PREFIX: string = "chalkmark.unsaved.1.";
const RETRY_MS: number = 1500;
/** Text that is being typed is stored at once, and sent after a pause of this length. */
const PAUSE_MS: number = 800;
/** A server that has hung is asked again after this long. */
const TIMEOUT_MS: number = 60_000;
const MOST_IN_BATCH: number = 10_000;

export const isEntry = (item: Unsaved): item is Entry => "answer" in item;

/** Whether a failure may pass by itself, as an absent server or a full disk does. */
export const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status < 400 || error.status >= 500);

const placeOf = ({ quiz, answer, field }: Pick<Entry, "quiz" | "answer" | "field">): string =>
  `${quiz} ${field} ${answer}`;

/**
 * The one queue for all that a teacher changes. It holds each change, in the browser's storage too,
 * and sends them in order until the server says that they are committed.
 */
export class Outbox {
  readonly items: Signal<readonly Unsaved[]> = signal([]);
  /** Why nothing can be saved just now. */
  readonly trouble: Signal<string | undefined> = signal();
  /** How many fields hold text that cannot be saved as it stands. */
  readonly faultyFields: Signal<number> = signal(0);
  onMarks: (quiz: string, reply: Body<"MarksSaved">) => void = () => {};
  onQuiz: (quiz: Quiz) => void = () => {};
  #byPlace: ReadonlyMap<string, Entry> = new Map();
  /** The keys of the changes that may have been committed, with only the reply lost. */
  readonly #sent: Set<string> = new Set();
  /** The keys of the changes that wait for a pause in the typing. */
  readonly #paused: Set<string> = new Set();
  #sending: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #count: number = 0;

  /** Takes up what a tab that was closed or reloaded had not saved. */
  resume(): Promise<void> {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const items = keys.sort().map((key): Unsaved => JSON.parse(localStorage.getItem(key) ?? ""));
    for (const key of keys) this.#sent.add(key);
    this.#replace(
      [],
      items.map((item) => ({ ...item, stuck: undefined })),
    );
    return this.send();
  }

  /** Whether a change would be lost with the tab, because the browser could not store it. */
  get isAtRisk(): boolean {
    return this.items.value.some(({ key }) => !localStorage.getItem(key));
  }

  pending(quiz: string, answer: string, field: Field): Entry | undefined {
    return this.items.value.length > 0
      ? this.#byPlace.get(placeOf({ quiz, answer, field }))
      : undefined;
  }

  /** Queues a field's new value for each of some answers. */
  enter(
    quiz: string,
    field: Field,
    changes: readonly { answer: string; was: Value; value: Value }[],
    waitsForPause: boolean = false,
  ): void {
    const earlier = changes.map(({ answer }) => this.pending(quiz, answer, field));
    const entries = changes.map(({ answer, was, value }, at): Entry => {
      const old = earlier[at];
      const seen = !old ? [was] : this.#sent.has(old.key) ? [...old.seen, old.value] : old.seen;
      // The server takes 1,000. After so long an outage, what it holds is among the first.
      return { key: this.#newKey(), quiz, answer, field, value, seen: seen.slice(0, 1000) };
    });
    void this.#add(earlier, entries, waitsForPause);
  }

  /** Queues a change to a quiz's set-up. Resolves as `send` does, or at once for typed text. */
  change(
    quiz: string,
    change: SetupChange,
    seen: SetupChange,
    label: string,
    typing?: string,
  ): Promise<void> {
    const item: QueuedChange = { key: this.#newKey(), quiz, change, seen, label, typing };
    const old = this.#typedLike(item).findLast(({ key, stuck }) => stuck || !this.#sent.has(key));
    return this.#add([old], [{ ...item, seen: old ? old.seen : seen }], typing !== undefined);
  }

  /** Sends stuck changes again, over whatever another tab gave. */
  insist(stuck: readonly Unsaved[]): void {
    const again = stuck.map((item): Unsaved => {
      if (!isEntry(item)) return { ...item, stuck: undefined, seen: undefined };
      const seen = item.stuck && "theirs" in item.stuck ? [item.stuck.theirs] : item.seen;
      return { ...item, stuck: undefined, seen };
    });
    void this.#add(stuck, again, false);
  }

  discard(items: readonly Unsaved[]): void {
    this.#replace(items, []);
  }

  /** Resolves when all is sent, or cannot be for now. */
  send(): Promise<void> {
    clearTimeout(this.#timer);
    this.#paused.clear();
    this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  /** The queued changes that were typed in the same field as this one. */
  #typedLike({ quiz, typing }: QueuedChange): QueuedChange[] {
    return this.items.value.flatMap((item) =>
      !isEntry(item) && typing !== undefined && item.typing === typing && item.quiz === quiz
        ? item
        : [],
    );
  }

  #newKey(): string {
    return `${PREFIX}${Date.now()}.${String(this.#count++).padStart(9, "0")}.${Math.random()}`;
  }

  async #add(
    old: readonly (Unsaved | undefined)[],
    added: readonly Unsaved[],
    waitsForPause: boolean,
  ): Promise<void> {
    this.#replace(old, added);
    if (!waitsForPause) return this.send();
    for (const { key } of added) this.#paused.add(key);
    this.#sendAfter(PAUSE_MS);
  }

  #sendAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), ms);
  }

  async #sendAll(): Promise<void> {
    // Each entry of a refused batch is sent alone, so that one bad mark holds up no other.
    let alone = 0;
    let trouble: string | undefined;
    // The changes of one action then go together.
    await Promise.resolve();
    while (trouble === undefined) {
      const items = this.#next(alone-- > 0 ? 1 : MOST_IN_BATCH);
      if (items.length === 0) break;
      for (const { key } of items) this.#sent.add(key);
      try {
        await (items.every(isEntry) ? this.#post(items) : this.#patch(items[0] as QueuedChange));
        this.trouble.value = undefined;
      } catch (error) {
        const status = error instanceof ApiError ? error.status : undefined;
        if (isPassing(error) || status === 401) trouble = messageOf(error);
        else if (status === 400 && items.length > 1) alone = items.length;
        else this.#settle(items, () => ({ reason: messageOf(error) }));
      }
    }
    this.#sending = undefined;
    this.trouble.value = trouble;
    if (trouble !== undefined) this.#sendAfter(RETRY_MS);
  }

  /** One change to a set-up, or the entries of one quiz that come before the next such change. */
  #next(most: number): Unsaved[] {
    const waiting = this.items.value.filter(({ key, stuck }) => !stuck && !this.#paused.has(key));
    const end = waiting.findIndex((item) => !isEntry(item) || item.quiz !== waiting[0].quiz);
    return waiting.slice(0, end < 0 ? most : Math.min(most, Math.max(1, end)));
  }

  async #post(entries: readonly Entry[]): Promise<void> {
    const [{ quiz }] = entries;
    const changes = entries.map(({ answer, field, value, seen }) => ({
      answer,
      field,
      value,
      seen,
    }));
    const reply = await call<Body<"MarksSaved">>(`quizzes/${quiz}/marks`, {
      body: { changes },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const conflicts = new Map(
      reply.conflicts.map(({ change, value }) => [change, { theirs: value }]),
    );
    batch(() => {
      this.onMarks(quiz, reply);
      this.#settle(entries, (at) => conflicts.get(at));
    });
  }

  async #patch(item: QueuedChange): Promise<void> {
    const { quiz, change, seen } = item;
    const [path, signal] = [`quizzes/${quiz}`, AbortSignal.timeout(TIMEOUT_MS)];
    try {
      const after = await call<Quiz>(path, { method: "PATCH", body: { ...change, seen }, signal });
      batch(() => {
        this.onQuiz(after);
        this.discard([item]);
      });
    } catch (error) {
      const status = error instanceof ApiError ? error.status : undefined;
      if (status === 409) this.onQuiz(await call<Quiz>(path, { signal }));
      // Half-typed text that is refused gives way to what has been typed since.
      const next = this.#typedLike(item).find(({ key }) => key > item.key);
      if (status !== 400 || !next) throw error;
      this.#replace([item], [{ ...next, seen }]);
    }
  }

  /** Lets go of those that are not stuck. One that was changed on its way has been replaced already. */
  #settle(items: readonly Unsaved[], stuckAt: (at: number) => Unsaved["stuck"]): void {
    const held = new Set(this.items.value);
    const stuck = items.flatMap((item, at) =>
      held.has(item) && stuckAt(at) ? { ...item, stuck: stuckAt(at) } : [],
    );
    this.#replace(items, stuck);
  }

  /** An added item that has the key of an old one takes its place in the queue. */
  #replace(old: readonly (Unsaved | undefined)[], added: readonly Unsaved[]): void {
    const queue = new Map(this.items.value.map((item) => [item.key, item]));
    const staying = new Set(added.map(({ key }) => key));
    for (const item of old) {
      if (!item || staying.has(item.key)) continue;
      queue.delete(item.key);
      this.#sent.delete(item.key);
      localStorage.removeItem(item.key);
    }
    for (const item of added) queue.set(item.key, item);
    const items = [...queue.values()];
    this.#byPlace = new Map(items.filter(isEntry).map((entry) => [placeOf(entry), entry]));
    try {
      for (const item of added) localStorage.setItem(item.key, JSON.stringify(item));
    } catch {
      // The browser's disk may be the full one. The tab then holds them, and asks before it closes.
    }
    this.items.value = items;
  }
}

export const outbox: Outbox = new Outbox();
