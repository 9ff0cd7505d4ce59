// Finds an error message where the input was fine, as when a case of a switch lacks its break.
import { quote } from "../../excerpt.ts";
import { wording } from "../../readers/numbers.ts";
import { type Line, linesIn } from "../../readers/words.ts";
import { refuses } from "../english.ts";
import type { Exchange, Objection } from "../exchange.ts";

/** Other words of a refusal, such as "please enter", are just as usual in a prompt. */
const ALARM = /\b(?:invalid|illegal|error|unknown|unrecogni[sz]ed)\b/i;

/** Only a line counts that the program also uses to refuse a bad input, and that is no part of its menu. */
export function falseAlarms(exchanges: Exchange[]): Objection[] {
  const alarmsIn = ({ text, opening }: Exchange): Line[] =>
    linesIn(text).filter((line) => ALARM.test(line.text) && !opening.includes(line.text));
  const wordingsIn = (exchange: Exchange): string[] => alarmsIn(exchange).map(({ text }) => wording(text));
  const refusing = exchanges.filter(({ sample, outcomes }) => outcomes.length > 0 && refuses(sample));
  const used = new Set(refusing.flatMap(wordingsIn));
  const fine = exchanges.filter(
    ({ sample, values, outcomes }) => values.size > 0 && outcomes.length === 0 && !refuses(sample),
  );
  const isAlways = (line: string): boolean => fine.every((exchange) => wordingsIn(exchange).includes(line));
  const alarms = new Set([...used].filter((line) => !isAlways(line)));
  return fine.flatMap((exchange) => {
    const line = alarmsIn(exchange).find(({ text }) => alarms.has(wording(text)));
    if (!line) return [];
    const message = `Your program also says ${quote(line.text)}, but this input is fine.`;
    return {
      exchange,
      message,
      at: { index: line.index, length: line.text.length },
      note: "this should not be here",
    };
  });
}
