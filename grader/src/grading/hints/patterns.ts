import { digest } from "../../base/digest.ts";

/** How a known mistake fails, in a form that a student's failure can be matched against. */
export interface Pattern {
  /** A fingerprint of the symptom without its numbers. */
  shape: string;
  /** A fingerprint of each number, or null for one that is random. */
  numbers: (string | null)[];
}

const NUMBER = /\d+(?:[.,]\d+)*/g;

const fingerprint = (text: string): string => digest(text).slice(0, 8);

function patternOf(symptom: string): Pattern {
  return {
    shape: fingerprint(symptom.replace(NUMBER, "#")),
    numbers: (symptom.match(NUMBER) ?? []).map(fingerprint),
  };
}

/** From the symptoms that one mistake has under several seeds. A wrong number that was printed must be the very same. */
export function patternsOf(symptoms: string[]): Pattern[] {
  const all = symptoms.map(patternOf);
  if (symptoms.some((symptom) => /\n.*\d/.test(symptom))) return all;
  return [...new Set(all.map(({ shape }) => shape))].map((shape) => {
    const [first, ...others] = all.filter((one) => one.shape === shape) as [Pattern, ...Pattern[]];
    const isSteady = (number: string | null, index: number): boolean =>
      others.every(({ numbers }) => numbers[index] === number);
    return {
      shape,
      numbers: first.numbers.map((number, index) => (isSteady(number, index) ? number : null)),
    };
  });
}

export function fits(symptom: string, { shape, numbers }: Pattern): boolean {
  const own = patternOf(symptom);
  return (
    own.shape === shape && numbers.every((number, index) => number === null || number === own.numbers[index])
  );
}
