import { type HandoutOptions, writeHandout } from "../authoring/handout/handout.ts";
import { loadCourse } from "../course/course.ts";

export async function handoutCommand(
  folder: string,
  names: string[],
  flags: HandoutOptions & { course?: string },
): Promise<void> {
  const labs = await writeHandout(loadCourse(flags.course), folder, names, flags);
  console.log(`${folder} has the handout of: ${labs.map(({ id }) => id).join(", ")}.`);
  console.log("Students grade their work there with: npx -y pnpm@12.31.0 grade");
}
