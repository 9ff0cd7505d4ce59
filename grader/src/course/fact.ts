// What {{= …}} holds in a transcript.

export interface Fact {
  /** As the sample prints it. */
  text: string;
  /** Other ways to say it. An empty one means that it may be left unsaid. */
  others: string[];
  /** How far a number may be off. */
  tolerance?: number;
  /** It stood in quotes: text that the program has worked out, to be given character for character. */
  isExact?: boolean;
}

const WITH_TOLERANCE = /^(.*?\d\S*)\s*(?:±|\+\/?-)\s*(\d*\.?\d+(?:e-?\d+)?)$/i;

/** `options` are what follows the =, cut at each |. */
export function parseFact(options: string[], fail: (cause: string) => never): Fact {
  const [text = "", ...others] = options.map((option) => option.trim());
  if (!text) fail("a fact has no value. Write what the sample prints, as in {{= 6.30}}");
  const [, exact] = /^"(.+)"$/.exec(text) ?? [];
  if (exact && others.length === 0) return { text: exact, others, isExact: true };
  const [, number, tolerance] = WITH_TOLERANCE.exec(text) ?? [];
  if (number && others.length === 0) return { text: number, others, tolerance: Number(tolerance) };
  if (/\d\s*(?:±|\+\/?-)/.test(text)) fail("write a tolerance as in {{= 1.575 ± 0.005}}");
  return { text, others };
}

export function factSource({ text, others, tolerance, isExact }: Fact): string {
  const options = [isExact ? `"${text}"` : text, ...others].map((one) => one.replace(/[\\|}]/g, "\\$&"));
  return `{{= ${options.join("|")}${tolerance === undefined ? "" : ` ± ${tolerance}`}}}`;
}
