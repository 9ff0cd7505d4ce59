import type { SingleBar } from "cli-progress";

export interface Progress {
  advance(): void;
  finish(): Promise<void>;
}

export interface ProgressOptions {
  /** What is counted. */
  unit?: string;
  /** A long job shows the time left, and writes a line now and then to a log too. */
  isLong?: boolean;
}

const BAR_WIDTH = 24;
const LOG_INTERVAL_MS = 30_000;

/** One line on a terminal that fills as the work goes on, and is gone afterwards. */
export function showProgress(
  total: number,
  { unit = "checks", isLong = false }: ProgressOptions = {},
): Progress {
  const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  if (!isTerminal && (!isLong || process.stderr.isTTY)) return { advance: () => {}, finish: async () => {} };

  const started = import("cli-progress").then(({ default: { SingleBar, Presets, Format } }): SingleBar => {
    const bar = new SingleBar(
      {
        format: (options, { progress, value, eta }) => {
          const left = isLong && value > 0 && eta > 0 ? `, ${Format.TimeFormat(eta, options, 5)} left` : "";
          return `Grading ${Format.BarFormat(progress, options)} ${value}/${total} ${unit}${left}`;
        },
        barsize: BAR_WIDTH,
        etaBuffer: total + 1,
        // The alternative changes a setting of the terminal, which a killed run would leave behind.
        linewrap: true,
        clearOnComplete: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MS,
      },
      Presets.shades_classic,
    );
    bar.start(total, 0);
    return bar;
  });
  return {
    advance: () => void started.then((bar) => bar.increment()),
    finish: async () => (await started).stop(),
  };
}
