import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { attempt } from "../state/notice.ts";

interface ActionButtonProps {
  onPress(): Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** A button whose action takes time. It runs once at a time, and a failure becomes a notice. */
export function ActionButton({ onPress, ...rest }: ActionButtonProps): JSX.Element {
  const isBusy = useSignal(false);
  async function press(): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    await attempt(onPress);
    isBusy.value = false;
  }
  return <button {...rest} type="button" aria-disabled={isBusy.value} onClick={press} />;
}
