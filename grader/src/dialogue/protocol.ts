/**
 * A shim talks to the grader through markers in the program's output: START, an event, END.
 *
 *   ready                   the shim has loaded, and the program is about to start
 *   ask <mode>              the program is blocked until it gets a line
 *   listen <mode>           it has nothing to do, but its input is open
 *   command <command line>  it ran stty, clear or cls, which need a terminal
 *   limit <name>            the crash that follows is the system's refusal of "memory", "processes", "file" or "disk"
 *   crash <message>         it threw; each further line is a frame, "file:line[:column]", innermost first
 *   exit                    it is ending by its own will, so its exit status means no signal
 *   result <JSON>           the code has loaded, or a statement is done; see Result in turn.ts
 *   forget                  what this turn has printed so far came from setting the call up
 *
 * The mode is "echo", "secret" (the terminal hides the line) or "raw" (the program gets each key).
 * The grader answers "ask" and "listen" with one line, or by closing the input, and "result" with the next
 * Statement (course/value.ts) as a line of JSON.
 */
export const MARKER_START = "\x1e\x1d";
export const MARKER_END = "\x1f";

/** What clear and cls print. */
export const CLEAR_SCREEN = "\x1b[H\x1b[2J";

export type InputMode = "echo" | "secret" | "raw";

/** The environment variables that set a shim up. */
export interface ShimSettings {
  LABGRADE_SEED?: string;
  /** The moment at which the clock starts, in seconds since 1970. */
  LABGRADE_CLOCK?: string;
  /** "pipe" and "terminal" are dialogues with the grader; at the "keyboard" a shim only seeds. */
  LABGRADE_INPUT: "pipe" | "terminal" | "keyboard";
  /** The folder to which a script copies its sources, so that it runs beside its data. The sandbox sets it. */
  LABGRADE_HOME?: string;
  /** If it is set, stderr is not joined to stdout. */
  LABGRADE_STDERR?: "apart";
  /** If it is set, the shim waits and forks the runs; see forks/forker.ts. */
  LABGRADE_FORKS?: "yes";
}
