#!/usr/bin/env node
// The package's command. Unlike dist/, it is there before the first build, when a workspace links to it.
await import(new URL("../dist/cli.js", import.meta.url).href);
