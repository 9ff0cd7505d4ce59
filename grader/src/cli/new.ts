import { join } from "node:path";
import { createLab } from "../authoring/new-lab.ts";
import { shownPath } from "../course/paths.ts";
import { invocation } from "./invocation.ts";

export function newCommand(
  id: string,
  flags: { course?: string; language: string },
  commands: string[],
): void {
  const { root, startsCourse, paths } = createLab(id, flags.language, flags.course, commands);
  console.log(`${startsCourse ? "Started a course, with" : "Added"} the lab ${id}:\n`);
  for (const path of paths) console.log(`  ${shownPath(join(root, path))}`);
  console.log(
    `\nIt adds two numbers. Make it your own, then check it with: ${invocation("labgrade")} audit ${id}`,
  );
}
