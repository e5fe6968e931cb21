import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { unlock } from "../api.ts";
import { Frame } from "../parts/frame.tsx";
import { messageOf } from "../words.ts";

export function Unlock(): JSX.Element {
  const [fault, setFault] = useState<string>();
  return (
    <Frame title="Token">
      <form
        class="card narrow stack"
        onSubmit={(event: TargetedEvent<HTMLFormElement>): void => {
          event.preventDefault();
          const token = String(new FormData(event.currentTarget).get("token")).trim();
          unlock(token).catch((error) => setFault(messageOf(error)));
        }}
      >
        <h1>This server needs its token</h1>
        <p>
          It keeps other people out of your quizzes. Open the whole address that{" "}
          <code>chalkmark serve</code> printed, or type the token that the server was given.
        </p>
        <label class="field">
          <span>Token</span>
          <input name="token" type="password" autocomplete="off" required />
        </label>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" class="primary">
          Continue
        </button>
      </form>
    </Frame>
  );
}
