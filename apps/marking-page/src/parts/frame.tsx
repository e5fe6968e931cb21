import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo } from "../state/route.ts";

interface FrameProps {
  /** Names the screen. When it changes, the keyboard starts again from the screen's top. */
  title: string;
  bar?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, bar, children }: FrameProps): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${title} · Chalkmark`;
    if (main.current?.contains(document.activeElement)) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <>
      <header class="top">
        <a class="brand" href={linkTo()} title="All quizzes" aria-label="Chalkmark">
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>Chalkmark</span>
        </a>
        {bar}
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

interface TabsProps {
  label: string;
  current: string;
  tabs: readonly (readonly [name: string, words: string])[];
  linkOf(name: string): string;
}

export function Tabs({ label, current, tabs, linkOf }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([name, words]) => (
        <a key={name} href={linkOf(name)} aria-current={name === current ? "page" : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
