import { digest } from "../base/digest.ts";
import { lastReplyIn } from "../checks/excerpt.ts";
import type { Finding, Verdict } from "../checks/finding.ts";
import { wording } from "../checks/readers/numbers.ts";
import type { Doubt } from "./report.ts";

/**
 * Saved decisions refer to this id. One about a check survives a reworded message (see class/marks/decisions.ts), but
 * one about a whole lab does not. The "d" stops a spreadsheet from reading it as a number.
 */
export function doubtId(...parts: string[]): string {
  return `d${digest(parts.map(wording)).slice(0, 9)}`;
}

/** The reason to doubt a failure, if the program may be right after all. */
export function doubtIn({ doubt, blockedBy, findings }: Verdict): Pick<Doubt, "id" | "cause"> | undefined {
  if (doubt) return { id: doubtId(doubt), cause: doubt };
  const finding = findings.find(({ unsure }) => unsure);
  if (!finding) return undefined;
  if (!blockedBy) return { id: doubtId(finding.message, unreadIn(finding)), cause: finding.message };
  return {
    id: doubtId(blockedBy, finding.message),
    cause: `"${blockedBy}" failed, which may be why this check failed too. Fix that first.`,
  };
}

/** The output that could not be read. Students share a doubt only if this matches as well as the message. */
function unreadIn({ dialogue = [] }: Finding): string {
  return dialogue.find(({ mark }) => mark)?.printed ?? lastReplyIn(dialogue);
}
