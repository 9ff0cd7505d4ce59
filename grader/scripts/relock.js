// Writes the lockfiles of handouts and bundles. Run it after changing a version in templates/grader/package.json.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const templates = fileURLToPath(new URL("../templates", import.meta.url));
const handout = await mkdtemp(join(tmpdir(), "labgrade-lock-"));
const grader = join(handout, "grader");

await cp(join(templates, "handout"), handout, { recursive: true });
await cp(join(templates, "grader"), grader, { recursive: true });
await execa({ cwd: handout })`npx -y pnpm@12.31.0 install --lockfile-only --no-frozen-lockfile`;
await execa({ cwd: grader })`npm install --package-lock-only --omit-lockfile-registry-resolved --no-audit`;
await cp(join(handout, "pnpm-lock.yaml"), join(templates, "handout", "pnpm-lock.yaml"));
await cp(join(grader, "package-lock.json"), join(templates, "grader", "package-lock.json"));
await rm(handout, { recursive: true });
