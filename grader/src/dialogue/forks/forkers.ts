import { remember } from "../../base/collections.ts";
import type { Case } from "../case.ts";
import { commandFor, needsFolder } from "../launch.ts";
import type { Program } from "../program.ts";
import { Forker } from "./forker.ts";

/** A forker costs more than one fresh start, so it comes only once a program has had this many. */
export const FRESH_RUNS = 3;
/** In the whole grader. In a sandbox, each takes one of its user ids. */
const MOST_FORKERS = 64;
const IDLE_MS = 2000;

/** Windows has no fork, and the system libraries of macOS are not safe to use after one. */
const CAN_FORK = process.platform === "linux";

/** The runs that may follow each other in one forker. */
interface Kind {
  runs: number;
  idle: Map<Forker, NodeJS.Timeout>;
  /** A forker could not be started, or a run has spoilt one. The next would fare no better. */
  hasFailed: boolean;
}

const alive = new Set<Forker>();

/** One program's forkers: as many as it has runs at a time. */
export class Forkers {
  private readonly kinds = new Map<string, Kind>();
  private readonly own = new Set<Forker>();
  private isClosed = false;

  constructor(private readonly program: Program) {}

  /** A forker that is ready for the case, which must be started at once. Without one, the case needs a fresh start. */
  async take(given: Case): Promise<Forker | undefined> {
    if (!this.canFork(given)) return undefined;
    const { makesCalls = false, ignoresStderr = false, isHidden = false } = given;
    // Whatever a run could signal to the next, none of a hidden check has a way to a visible one.
    const key = [makesCalls, ignoresStderr, isHidden].join();
    const kind = remember(this.kinds, key, () => ({ runs: 0, idle: new Map(), hasFailed: false }));
    if (++kind.runs <= FRESH_RUNS || kind.hasFailed) return undefined;
    const forker = idleOf(kind) ?? this.start(kind, { seed: 0, makesCalls, ignoresStderr });
    if (!forker || (await forker.isReady())) return forker;
    kind.hasFailed = true;
    return undefined;
  }

  /** Ends the runs that are under way too. */
  close(): void {
    this.isClosed = true;
    for (const forker of this.own) this.dismiss(forker);
  }

  private canFork(given: Case): boolean {
    const { enclosure, command, callsCommand } = this.program;
    const { forking } = enclosure;
    const { canFork, hasFixedArguments } = (given.makesCalls ? callsCommand : command) ?? {};
    if (!CAN_FORK || this.isClosed || !forking || !canFork) return false;
    if (given.arguments?.some((word) => hasFixedArguments || word.includes("\0"))) return false;
    return forking.hasFolders || !needsFolder(this.program, given);
  }

  private start(kind: Kind, blank: Case): Forker | undefined {
    for (const forker of alive) if (!forker.isAlive) alive.delete(forker);
    const { forking, isConfined } = this.program.enclosure;
    if (!forking || alive.size >= MOST_FORKERS) return undefined;
    const command = commandFor(this.program, blank, 0);
    const rest = (forker: Forker): void => {
      const leave = (): void => {
        kind.idle.delete(forker);
        this.dismiss(forker);
      };
      kind.idle.set(forker, setTimeout(leave, IDLE_MS).unref());
    };
    try {
      const launch = forking.confine({ ...command, env: { ...command.env, LABGRADE_FORKS: "yes" } });
      const forker: Forker = new Forker(launch, isConfined, () => rest(forker));
      for (const set of [alive, this.own]) set.add(forker);
      return forker;
    } catch {
      // If the cause stops a fresh start too, that one reports it.
      kind.hasFailed = true;
      return undefined;
    }
  }

  private dismiss(forker: Forker): void {
    forker.close();
    for (const set of [alive, this.own]) set.delete(forker);
  }
}

function idleOf({ idle }: Kind): Forker | undefined {
  const [[forker, timer] = []] = idle;
  clearTimeout(timer);
  if (forker) idle.delete(forker);
  return forker;
}
