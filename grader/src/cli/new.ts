import { join } from "node:path";
import { createLab } from "../authoring/new-lab.ts";
import { shownPath } from "../course/paths.ts";
import { invocation } from "./invocation.ts";

export function newCommand(
  id: string,
  flags: { course?: string; language: string; function?: boolean },
  commands: string[],
): void {
  const { root, startsCourse, paths } = createLab(
    id,
    { template: flags.function ? "function-lab" : "lab", language: flags.language },
    flags.course,
    commands,
  );
  console.log(`${startsCourse ? "Started a course, with" : "Added"} the lab ${id}:\n`);
  for (const path of paths) console.log(`  ${shownPath(join(root, path))}`);
  console.log(
    `\nIt ${flags.function ? "counts the vowels in a text" : "adds two numbers"}. Make it your own, then check it with: ${invocation("labgrade")} audit ${id}`,
  );
}
