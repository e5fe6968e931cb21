import type { JSX } from "preact";

export function Warnings({
  texts,
  role,
}: {
  texts: readonly string[];
  role?: "alert";
}): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text} class="callout warn" role={role}>
          {text}
        </p>
      ))}
    </>
  );
}
