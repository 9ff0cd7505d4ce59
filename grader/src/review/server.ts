import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import * as z from "zod";
import { messageOf, UsageError } from "../base/errors.ts";
import { editSchema } from "../class/sheets/journal.ts";
import { Outdated } from "../class/sheets/sheets.ts";
import { isTestStudent } from "../class/standing.ts";
import { packageRoot } from "../package-root.ts";
import { STYLES } from "../report/html/styles.ts";
import type { Desk } from "./desk.ts";
import { documentIn } from "./documents.ts";
import type { Guard } from "./guard.ts";
import type { Regrader } from "./regrade.ts";
import { countDoubts, doubtsScreen } from "./screens/doubts.ts";
import { finishScreen } from "./screens/finish.ts";
import { mistakeGroups, mistakesScreen } from "./screens/mistakes.ts";
import { SimilarScreen } from "./screens/similar.ts";
import { isUnmarked, studentScreen } from "./screens/student.ts";
import type { Overview } from "./views.ts";

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>labgrade review</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="page.js"></script>
</head>
<body></body>
</html>`;

export function createServer(desk: Desk, regrader: Regrader, guard: Guard): Hono {
  const built = (name: string): string => readFileSync(join(packageRoot, "dist", "review", name), "utf8");
  const page = new Hono()
    .use(guard.withTheSecret)
    .get("/review", (context) => context.html(PAGE))
    .get("/page.js", (context) => context.body(built("page.js"), 200, { "Content-Type": "text/javascript" }))
    .get("/page.css", (context) =>
      context.body(STYLES + built("page.css"), 200, { "Content-Type": "text/css" }),
    )
    .route("/api", api(desk, regrader, guard));

  return new Hono()
    .use(guard.ownPagesOnly)
    .get("/file", async (context) => {
      const { ticket = "", student = "", path = "" } = context.req.query();
      return guard.admits(ticket, student, path)
        ? documentIn(await desk.out.readWork(student), path)
        : context.text("Refused.", 403);
    })
    .route("/:secret", page)
    .onError((error, context) => {
      const status =
        error instanceof Outdated
          ? 409
          : error instanceof UsageError || error instanceof z.ZodError
            ? 400
            : 500;
      return context.text(messageOf(error), status);
    });
}

function api(desk: Desk, regrader: Regrader, guard: Guard): Hono {
  const similar = new SimilarScreen(desk);
  return new Hono()
    .use(async (_, next) => {
      desk.refresh();
      await next();
    })
    .get("/overview", (context) => {
      // A spreadsheet may have chosen an entry.
      if (!regrader.problem) regrader.start();
      return context.json(overviewOf(desk, regrader));
    })
    .get("/doubts", (context) => context.json(doubtsScreen(desk)))
    .get("/student", async (context) => {
      const person = desk.personOf(context.req.query("id"));
      const addressOf = (path: string): string =>
        `/file?${new URLSearchParams({ student: person.id, path, ticket: guard.ticketFor(person.id, path) })}`;
      return context.json(await studentScreen(desk, person, addressOf));
    })
    .get("/mistakes", (context) => context.json(mistakesScreen(desk)))
    .get("/mistake", (context) =>
      context.json(mistakeGroups(desk, context.req.query("lab"), context.req.query("check"))),
    )
    .get("/similar", async (context) => context.json(await similar.pairs()))
    .get("/pair", async (context) => {
      const { lab = "", one = "", other = "" } = context.req.query();
      return context.json(await similar.sides(lab, one, other));
    })
    .get("/finish", (context) => context.json(finishScreen(desk)))
    .get("/download/:name", (context) => {
      const name = desk.currentOutcomes().find((one) => one === context.req.param("name"));
      if (!name) return context.text("The marks have changed. Write the files again.", 404);
      return context.body(new Uint8Array(readFileSync(desk.out.pathOf(name))), 200, {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": `attachment; filename="${name}"`,
      });
    })
    .post("/change", async (context) => {
      const edits = z.array(editSchema).parse(await context.req.json());
      await desk
        .inTurn(() => desk.change(edits))
        .catch((error: Error) => {
          // The file was not changed, so a line number would be misleading.
          error.message = error.message.replace(/^.*?\.csv:\d+: /, "This was not saved: ");
          throw error;
        });
      regrader.start();
      return context.json({});
    })
    .post("/finish", async (context) => {
      await desk.inTurn(() => desk.publish());
      return context.json({});
    });
}

function overviewOf(desk: Desk, regrader: Regrader): Overview {
  const { record, people } = desk.book;
  return {
    title: `${record.course}: ${record.labs.map(({ title }) => title).join(", ")}`,
    students: people.map((person) => ({
      id: person.id,
      name: person.name || person.id,
      isUnmarked: !isTestStudent(person) && isUnmarked(desk, person),
      hasWork: person.student !== undefined,
    })),
    doubts: countDoubts(desk),
    regrading: { left: regrader.waiting.length, problem: regrader.problem },
  };
}
