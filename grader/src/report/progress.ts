export interface Progress {
  advance(): void;
  finish(): void;
}

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[2K";

/** One line that fills as checks finish, and is gone afterwards. Silent unless `stream` is a terminal. */
export function showProgress(total: number, stream: NodeJS.WriteStream = process.stderr): Progress {
  if (!stream.isTTY || process.env.TERM === "dumb") return { advance: () => {}, finish: () => {} };
  let done = 0;
  const draw = (): void => {
    const filled = "█".repeat(Math.round((BAR_WIDTH * done) / Math.max(1, total)));
    stream.write(`${CLEAR_LINE}Grading ${filled.padEnd(BAR_WIDTH, "░")} ${done}/${total} checks`);
  };
  draw();
  return {
    advance() {
      done++;
      draw();
    },
    finish: () => void stream.write(CLEAR_LINE),
  };
}
