import { existsSync } from "node:fs";
import { join } from "node:path";
import { asJson } from "../base/json.ts";
import { readText } from "../base/text.ts";
import { type Files, fromTemplate } from "./files.ts";

/** A new lab's package.json. In a workspace it has a script for each job that the workspace has a tool for. */
export function packageFiles(root: string, id: string): Files {
  const prefix = `packages/${id}/`;
  const manifest = { name: `@labs/${id}`, private: true, type: "module" };
  const tools = toolsOfWorkspace(root);
  if (!tools) return new Map([[`${prefix}package.json`, asJson(manifest)]]);

  const ifHas = (tool: string, command: string): string | undefined =>
    tools.includes(tool) ? command : undefined;
  const scripts = {
    start: `labgrade play ${id}`,
    test: `${ifHas("vitest", "vitest run --passWithNoTests && ") ?? ""}labgrade audit ${id} --quick`,
    audit: `labgrade audit ${id}`,
    typecheck: ifHas("typescript", "tsc"),
    lint: ifHas("@biomejs/biome", `biome check --error-on-warnings . ../../fixtures/${id}`),
  };
  const hasOwnGrader = existsSync(join(root, "grader", "package.json"));
  const devDependencies = hasOwnGrader ? { labgrade: "workspace:*" } : undefined;
  return new Map([
    [`${prefix}package.json`, asJson({ ...manifest, scripts, devDependencies })],
    ...["typescript", "turbo"]
      .filter((tool) => tools.includes(tool))
      .flatMap((tool) => [...fromTemplate(`lab/tools/${tool}`, { lab: id }, prefix)]),
  ]);
}

function toolsOfWorkspace(root: string): string[] | undefined {
  if (!["pnpm-workspace.yaml", "package.json"].every((name) => existsSync(join(root, name))))
    return undefined;
  const { dependencies, devDependencies } = JSON.parse(readText(join(root, "package.json")));
  return Object.keys({ ...dependencies, ...devDependencies });
}
