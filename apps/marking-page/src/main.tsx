import { render } from "preact";
import { takeTokenFromAddress } from "./api.ts";
import { App } from "./app.tsx";
import { outbox } from "./state/outbox.ts";
import "./styles/page.css";

takeTokenFromAddress();
outbox.resume();
// A file that misses its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
render(<App />, document.getElementById("app") as HTMLElement);
