// Makes the package whole before it is packed: a fresh build, and the manual.
import { cp, rm } from "node:fs/promises";

/** @param {string} path */
const inPackage = (path) => new URL(`../${path}`, import.meta.url);

for (const name of ["dist", "docs"]) await rm(inPackage(name), { recursive: true, force: true });
await cp(inPackage("../docs"), inPackage("docs"), { recursive: true });
await cp(inPackage("../CHANGELOG.md"), inPackage("CHANGELOG.md"));
await import("./build.js");
