// The way to a lab inside a program that has more around it: a menu, "Press Enter to start", or a sentinel to end on.

export interface Route {
  /** They come before a case's own. */
  arguments: string[];
  /** Typed before the lab begins. */
  first: string[];
  /** Typed in place of the end of input. */
  last: string[];
  /** Prompts such as "Press Enter to go on", which get an empty line wherever they come. */
  pauses?: string[];
}

export const DIRECT: Route = { arguments: [], first: [], last: [] };

export function isDirect({ arguments: given, first, last, pauses = [] }: Route): boolean {
  return given.length + first.length + last.length + pauses.length === 0;
}
