import { render } from "preact";
import { App } from "./app.tsx";
import { onKey } from "./keys.ts";
import "./page.css";

addEventListener("keydown", onKey);
render(<App />, document.body);
