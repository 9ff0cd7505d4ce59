// A lab calls mix(a, b), and C needs mix(a, n, b, m, out). A plan says what each parameter gets.
import { range, sum } from "../../../base/collections.ts";
import { wordsOfName } from "../../../base/text.ts";
import type { Parameter, Signature } from "./signature.ts";

/** What a parameter may be for, if the call does not give it. */
interface Guess {
  role: "length" | "result" | "result's length";
  confidence: number;
}

const LENGTH =
  /^(?:[nmrc]|n[ab12]|l[ab12]?|len|length|size|sz|count|cnt|num|rows|cols|columns|capacity|cap|max|width|height)$/;
const RESULT = /^(?:out|output|res|result|results|dest|dst|destination|buf|buffer|ans|answer|ret)$/;
const MAX_PLANS = 40;

/**
 * The likeliest first. The shim takes the first that the call's arguments fit. Each has two characters for a parameter:
 *
 *   g-       it is given by the call
 *   n0, c0   the length of parameter 0, or of its rows. Of a result, the room that it has
 *   r-, r1   the function puts its result there: an array, or one number. With r*, it may be either
 *   k-       the function puts the length of its result there
 *
 * Several results, as in min_max(a, n, &min, &max), are returned as one list.
 */
export function plansFor(signature: Signature): string[] {
  const { parameters } = signature;
  const guesses = parameters.map((_, index) => guessAt(signature, index));
  const choices = guesses.reduce<(Guess | undefined)[][]>(
    (all, guess) => all.flatMap((chosen) => [[...chosen, undefined], ...(guess ? [[...chosen, guess]] : [])]),
    [[]],
  );
  // Only plans that leave out the same number of parameters can match the same call.
  const doubt = (chosen: (Guess | undefined)[]): number =>
    sum(chosen.map((guess) => (guess ? 10 - guess.confidence : 0)));
  return choices
    .sort((a, b) => doubt(a) - doubt(b))
    .flatMap((chosen) => planOf(signature, chosen) ?? [])
    .slice(0, MAX_PLANS);
}

export function argumentsOf(plan: string): number {
  return plan.split("g").length - 1;
}

const isInteger = ({ kind }: Parameter): boolean => kind === "INTEGER" || kind === "UNSIGNED";
const isArray = (one: Parameter | undefined): boolean => one !== undefined && one.depth > 0 && !one.container;
const isString = ({ kind, depth }: Parameter): boolean => kind === "CHARACTER" && depth === 1;

function guessAt({ parameters, returns }: Signature, index: number): Guess | undefined {
  const own = parameters[index] as Parameter;
  const isNamed = (pattern: RegExp): boolean =>
    [own.name.toLowerCase(), ...wordsOfName(own.name)].some((word) => pattern.test(word));
  const writable = parameters.filter(({ isWritable }) => isWritable);
  if (isLengthOfResult({ parameters, returns }, own, isNamed(LENGTH)))
    return { role: "result's length", confidence: 6 };
  if (own.isWritable && own.width === undefined && (own.depth <= 1 || own.container))
    return { role: "result", confidence: isNamed(RESULT) ? 6 : own === writable.at(-1) ? 2 : 0 };
  if (own.depth > 0 || !isInteger(own) || !parameters.some(isArray)) return undefined;
  const place = isArray(parameters[index - 1]) ? 3 : Number(isArray(parameters[index + 1]));
  return { role: "length", confidence: 4 * Number(isNamed(LENGTH)) + place };
}

/** `int *count` is the length of an array that is returned or filled. If there is none, it is the result itself. */
function isLengthOfResult({ parameters, returns }: Signature, own: Parameter, isNamedSo: boolean): boolean {
  if (!own.isWritable || !isInteger(own) || own.depth > 1 || own.hasBrackets || own.container) return false;
  if (returns.depth > 0) return isNamedSo || own === parameters.at(-1);
  const isFilled = (one: Parameter): boolean =>
    one !== own && one.isWritable && one.depth === 1 && !one.isOneValue;
  // The first array is the input, unless its name says otherwise.
  return isNamedSo && parameters.some((one, nth) => isFilled(one) && (nth > 0 || RESULT.test(one.name)));
}

function planOf({ parameters, returns }: Signature, chosen: (Guess | undefined)[]): string | undefined {
  const indexes = range(0, parameters.length - 1);
  const having = (role: Guess["role"]): number[] => indexes.filter((index) => chosen[index]?.role === role);
  const [results, counts] = [having("result"), having("result's length")];
  const returnsItsResult =
    returns.container !== undefined || returns.kind === "FLOAT" || returns.kind === "DECIMAL";
  const mayBeSeveral =
    counts.length === 0 &&
    returns.depth === 0 &&
    results[0] === parameters.length - results.length &&
    results.every((index) => !parameters[index]?.hasBrackets);
  const mostResults = returnsItsResult ? 0 : mayBeSeveral ? results.length : 1;
  if (results.length > mostResults || counts.length > (returns.depth > 0 ? 1 : results.length))
    return undefined;

  const given = indexes.filter((index) => !chosen[index] && isArray(parameters[index]));
  const strings = given.filter((index) => isString(parameters[index] as Parameter));
  const hasColumns = (one: Parameter): boolean => one.depth === 2 && one.kind !== "CHARACTER";
  const ofArrays = given
    .filter((index) => !strings.includes(index))
    .flatMap((index) => [`n${index}`, ...(hasColumns(parameters[index] as Parameter) ? [`c${index}`] : [])]);
  const lengths = [...ofArrays, ...[...results, ...strings].map((index) => `n${index}`)];
  const roles = parameters.map((parameter, index) => {
    const role = chosen[index]?.role;
    if (role === "result") return parameter.isOneValue ? "r1" : parameter.hasBrackets ? "r-" : "r*";
    if (role !== "length") return role ? "k-" : "g-";
    const followed = strings.includes(index - 1) ? lengths.indexOf(`n${index - 1}`) : 0;
    return lengths.splice(Math.max(0, followed), 1)[0];
  });
  return roles.every(Boolean) ? roles.join("") : undefined;
}
