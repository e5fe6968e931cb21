import { render } from "preact";
import { takeTokenFromAddress } from "./api.ts";
import { App } from "./app.tsx";
import { ignoreSecondClicks } from "./parts/second-clicks.ts";
import { outbox } from "./state/outbox.ts";
import "./styles/page.css";

takeTokenFromAddress();
ignoreSecondClicks();
void outbox.resume();
addEventListener("beforeunload", (event) => outbox.isAtRisk && event.preventDefault());
// The tab may be about to close, so typed text does not wait for its pause.
document.addEventListener("visibilitychange", () => outbox.send());
// A file that misses its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
render(<App />, document.getElementById("app") as HTMLElement);
