// `pnpm bench [part…]` prints each figure beside its baseline. docs/performance.md has the method.
import { availableParallelism, machine, type } from "node:os";
import { suggest } from "../src/base/errors.ts";
import { benchCalls } from "./calls.ts";
import { benchClassSize, benchJavaClass } from "./class.ts";
import { benchCourse, benchFailures, benchHelp, benchWatch } from "./course.ts";
import { benchC, benchPython } from "./dialogues.ts";
import { benchGenerated, benchReading } from "./generated.ts";
import { benchReview } from "./review.ts";
import { benchTranscripts } from "./transcripts.ts";

const PARTS: Record<string, () => Promise<void>> = {
  help: benchHelp,
  transcripts: benchTranscripts,
  python: benchPython,
  c: benchC,
  calls: benchCalls,
  generated: benchGenerated,
  reading: benchReading,
  course: benchCourse,
  failures: benchFailures,
  watch: benchWatch,
  "java-class": benchJavaClass,
  "class-size": benchClassSize,
  review: benchReview,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". ${suggest(unknown, Object.keys(PARTS))}`);

console.log(`${type()} ${machine()}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log("| Work | Median | Baseline | Ratio |\n|---|---:|---:|---:|");
for (const [name, part] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) await part();
