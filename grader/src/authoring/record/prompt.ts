// The >>> prompt, at which a person calls a program's code.
import { UsageError } from "../../base/errors.ts";
import type { Subject } from "../../checks/breakdown.ts";
import type { Made } from "../../checks/calls/explain.ts";
import { failureToLoad, judgeCall } from "../../checks/calls/judge.ts";
import { write } from "../../checks/calls/show.ts";
import { isNothing } from "../../checks/calls/values.ts";
import { parseStatement } from "../../course/expression.ts";
import type { Statement } from "../../course/value.ts";
import type { Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import type { Typist } from "./record.ts";

export interface Typed extends Made {
  source: string;
}

/** Returns the cases that were typed, and whether any line failed. Each case has its own process. */
export async function promptForCalls(
  open: () => Promise<Talk>,
  subject: Subject,
  typist: Typist,
): Promise<{ cases: Typed[][]; hadTrouble: boolean }> {
  const cases: Typed[][] = [[]];
  let hadTrouble = false;
  let talk: Talk | undefined;
  const endCase = async (): Promise<void> => {
    await talk?.close();
    talk = undefined;
    cases.push([]);
  };
  const complain = (message: string): void => {
    hadTrouble = true;
    typist.show(`${message}\n`);
  };

  try {
    for (typist.show(">>> "); ; typist.show(">>> ")) {
      const source = (await typist.nextLine())?.replace(/^\s*>>>/, "").trim();
      if (source === undefined) break;
      if (source === "") await endCase();
      const statement = /^[^#]/.test(source) ? statementIn(source, complain) : undefined;
      if (!statement) continue;

      talk ??= await open();
      const notLoaded = failureToLoad(talk.turns[0] as Turn, subject);
      if (notLoaded) throw new UsageError(notLoaded.message);
      await talk.send([{ ...statement, ...(!statement.stores && { shows: true }) }]);
      const turn = talk.turns.at(-1) as Turn;
      const { result } = turn;
      const typed = {
        source,
        turn,
        call: { line: 0, statement, throws: result?.kind === "threw" ? [] : undefined },
      };
      const failure = judgeCall([typed], 0, { strictness: "normal", ignoreCase: false }, subject);
      typist.show(turn.text.replace(/(?<=[^\n])$/, "\n"));
      if (failure) complain(failure.message);
      else cases.at(-1)?.push(typed);
      if (result?.kind === "returned" && !isNothing(result.value))
        typist.show(`${write(result.value, subject.notation)}\n`);
      if (result?.kind === "threw" && !failure) typist.show(`${result.crash.message}\n`);
      if (!result) await endCase();
    }
  } finally {
    await talk?.close();
  }
  return { cases: cases.filter(({ length }) => length > 0), hadTrouble };
}

function statementIn(source: string, complain: (message: string) => void): Statement | undefined {
  try {
    return parseStatement(source, (cause) => {
      throw new UsageError(`That is not a call: ${cause}`);
    });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    return undefined;
  }
}
