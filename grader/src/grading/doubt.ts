import { digest } from "../base/digest.ts";
import { lastReplyIn } from "../checks/excerpt.ts";
import type { Finding, Verdict } from "../checks/finding.ts";
import { wording } from "../checks/readers/numbers.ts";
import type { Doubt } from "./report.ts";

/** The letter keeps a spreadsheet from taking it for a number. */
export function doubtId(...parts: string[]): string {
  return `d${digest(parts.map(wording)).slice(0, 9)}`;
}

/** Why a failure may not be the program's fault, if it may not. */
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

/** Two students with one message have the same cause only if they also wrote the same words. */
function unreadIn({ dialogue = [] }: Finding): string {
  return dialogue.find(({ mark }) => mark)?.printed ?? lastReplyIn(dialogue);
}
