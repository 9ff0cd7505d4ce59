import { check, judgeMadeUp } from "../support/made-up.ts";

/** Grades a program on a check for each text of calls. Gives each check's message, which is empty if it passed. */
export async function messagesOf(program, calls, lab = {}) {
  const ids = Object.keys(calls);
  const { lab: report } = await judgeMadeUp({
    lab: { checks: ids.map((id) => check(id, { transcripts: [`${id}.calls`] })), ...lab },
    fixtures: Object.fromEntries(ids.map((id) => [`${id}.calls`, calls[id]])),
    program,
  });
  if (report.status !== "graded") throw new Error(report.message);
  return Object.fromEntries(report.checks.map(({ id, message }) => [id, message]));
}

/** The same for one check, with its whole report. */
export async function checkOf(program, calls, lab = {}) {
  const { lab: report, stdout } = await judgeMadeUp({ lab, fixtures: { "a.calls": calls }, program });
  if (report.status !== "graded") throw new Error(report.message);
  return { ...report.checks[0], stdout };
}
