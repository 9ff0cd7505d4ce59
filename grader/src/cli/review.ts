import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UsageError } from "../base/errors.ts";
import { packageRoot } from "../package-root.ts";
import type { ReviewFlags } from "../review/main.ts";

export async function reviewCommand(folder: string, flags: ReviewFlags): Promise<void> {
  const built = join(packageRoot, "dist", "review.js");
  if (!existsSync(built))
    throw new UsageError(
      'This copy of the grader does not include "labgrade review". Use the one in the instructor\'s course.',
    );
  const { review }: typeof import("../review/main.ts") = await import(pathToFileURL(built).href);
  // That bundle has a class UsageError of its own.
  await review(folder, flags).catch((error: unknown) => {
    throw (error as Error).name === "UsageError" ? new UsageError(messageOf(error)) : error;
  });
}
