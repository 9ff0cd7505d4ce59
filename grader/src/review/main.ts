// `labgrade review`. It is built apart from the grader, so that none of its libraries reaches a handout.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { messageOf, UsageError } from "../base/errors.ts";
import { plural, printable } from "../base/text.ts";
import type { GradebookOptions } from "../class/gradebook.ts";
import { sidesOf } from "../class/sheets/layout.ts";
import { editsFrom } from "../class/sheets/merge.ts";
import { Sheets } from "../class/sheets/sheets.ts";
import { OutputFolder } from "../class/state/folder.ts";
import { Desk } from "./desk.ts";
import { Guard } from "./guard.ts";
import { type RegradeFlags, Regrader } from "./regrade.ts";
import { createServer } from "./server.ts";

export interface ReviewFlags extends GradebookOptions, RegradeFlags {
  port?: number;
  merge?: string[];
}

/** Returns once it is listening. */
export async function review(
  folder: string,
  { port = 0, merge = [], course, sandbox, ...options }: ReviewFlags,
): Promise<void> {
  const desk = new Desk(new OutputFolder(folder), options);
  const merged = merge.map((other) => mergeInto(desk, new OutputFolder(other)));
  const guard = new Guard();
  const { fetch } = createServer(desk, new Regrader(desk, { course, sandbox }), guard);
  const server = serve({ fetch, port, hostname: "127.0.0.1" });
  await once(server, "listening").catch((error: unknown) => {
    throw new UsageError(
      `Port ${port} cannot be used (${messageOf(error)}). Give another --port, or leave it out.`,
    );
  });
  guard.port = (server.address() as AddressInfo).port;
  const lines = [
    `http://127.0.0.1:${guard.port}/${guard.secret}/review`,
    ...merged,
    "Open that address in a browser, and keep it to yourself. Each change is saved at once. Press Ctrl-C to stop.",
  ];
  console.log(printable(lines.join("\n")));
}

function mergeInto(desk: Desk, other: OutputFolder): string {
  const labsOf = (labs: { id: string }[] = []): string => labs.map(({ id }) => id).join(", ");
  const ours = labsOf(desk.book.record.labs);
  if (labsOf(other.readRecord()?.labs) !== ours)
    throw new UsageError(`${other.root} is not a copy of this class, which is graded on ${ours}.`);
  const edits = editsFrom(new Sheets(other), desk.book.sheets);
  try {
    if (edits.length > 0) desk.change(edits);
  } catch (error) {
    throw new UsageError(
      `Nothing was merged from ${other.root}, because its marks are not valid for this class:\n${messageOf(error)}`,
    );
  }
  const conflicts = edits.filter(({ after }) => sidesOf(after)).length;
  return `From ${other.root}: ${plural(edits.length - conflicts, "change")}, ${plural(conflicts, "conflict")}.`;
}
