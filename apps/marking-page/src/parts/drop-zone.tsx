import type { JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../state/notice.ts";

interface DropZoneProps {
  label: string;
  hint: string;
  onFiles(files: File[]): Promise<unknown>;
}

/** Takes files that are chosen here, or dropped anywhere on the page. */
export function DropZone({ label, hint, onFiles }: DropZoneProps): JSX.Element {
  const [state, setState] = useState<"idle" | "over" | "reading">("idle");
  async function take(files: File[]): Promise<void> {
    setState("reading");
    if (files.length > 0)
      await attempt(async () => {
        if (files.length > 2) throw new Error("Give two files at most: an export and its key.");
        await onFiles(files);
      });
    setState("idle");
  }
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    addEventListener("dragover", () => setState("over"), options);
    addEventListener("dragleave", (event) => event.relatedTarget || setState("idle"), options);
    addEventListener("drop", (event) => take([...(event.dataTransfer?.files ?? [])]), options);
    return (): void => stop.abort();
  });
  return (
    <label class={`drop ${state}`}>
      <input
        type="file"
        multiple
        class="unseen"
        onChange={({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
          void take([...(input.files ?? [])]);
          input.value = "";
        }}
      />
      <strong aria-live="polite">{state === "reading" ? "Reading…" : label}</strong>
      <span>{hint}</span>
    </label>
  );
}
