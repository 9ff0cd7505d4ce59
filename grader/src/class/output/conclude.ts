import { printable } from "../../base/text.ts";
import type { Gradebook } from "../gradebook.ts";
import { nameOf } from "../run/merge.ts";
import { settle } from "../settle.ts";
import { exitStatusOf, standingOf } from "../standing.ts";
import type { Shard } from "../state/formats.ts";
import { shareOf } from "../state/freshness.ts";
import { publish } from "./publish.ts";
import { concernsText, headline, listing } from "./summary.ts";

export interface Conclusion {
  text: string;
  exitStatus: 0 | 1 | 2;
}

/** Writes the outcomes of a finished run, and says what is left for the instructor to do. */
export async function conclude(book: Gradebook): Promise<Conclusion> {
  const { out, roster, record } = book;
  if (record.shard) return concludeShard(record.shard, book);
  const { standings, newMarks, newDoubts } = await publish(book);
  const lines = [
    headline(standings, book),
    newMarks && `Manual points, overrides and entry files go into ${out.pathOf(newMarks)}.`,
    newDoubts &&
      `Where the grader is unsure, decide once for all affected students in ${out.pathOf(newDoubts)}.`,
    roster?.platform === "moodle" &&
      'In Moodle, tick "Allow updating records…" for upload.csv, and upload feedback.zip after it.',
    `See ${out.pathOf("index.html")}, or settle doubts and mark by hand in a browser: labgrade review ${out.root}`,
  ];
  const ignored = listing("Files not matched to any student", record.ignored);
  const text = concernsText(standings) + ignored + printable(lines.filter(Boolean).join("\n"));
  return { text, exitStatus: exitStatusOf(standings) };
}

/** A shard writes no grades, since a part of them could be taken for the whole. */
function concludeShard(shard: Shard, book: Gradebook): Conclusion {
  const share = new Set(shareOf(book.record.students, shard));
  const standings = book.people
    .filter(({ student }) => student && share.has(student))
    .map((person) => standingOf(person, settle(person, book.out.readResult(person.id), book), book));
  const done = `Shard ${nameOf(shard)} is done. "labgrade merge" joins the shards and writes the grades.`;
  return { text: concernsText(standings) + done, exitStatus: exitStatusOf(standings) };
}
