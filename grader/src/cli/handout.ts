import { type HandoutOptions, writeHandout } from "../authoring/handout/handout.ts";
import { printable } from "../base/text.ts";
import { loadCourse } from "../course/course.ts";

export async function handoutCommand(
  folder: string,
  names: string[],
  flags: HandoutOptions & { course?: string },
): Promise<void> {
  const { labs, kept } = await writeHandout(loadCourse(flags.course), folder, names, flags);
  console.log(`${folder} has the handout of: ${labs.map(({ id }) => id).join(", ")}.`);
  for (const path of kept)
    console.log(
      `A course file that had been edited was replaced. The edited copy is saved as ${printable(path)}.`,
    );
  console.log("Students grade their work there with: npx -y pnpm@12.31.0 grade");
}
