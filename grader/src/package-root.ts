import { fileURLToPath } from "node:url";

/** The folder of the `labgrade` package. This file is one level below it, in src/ as in dist/. */
export const packageRoot: string = fileURLToPath(new URL("..", import.meta.url));
