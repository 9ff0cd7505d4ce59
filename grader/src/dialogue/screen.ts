import type { Turn } from "./turn.ts";

const ROWS = 24;
const COLUMNS = 80;

/** What can be seen on a terminal of 24 rows after these turns. */
export async function screenAfter(turns: Turn[]): Promise<string> {
  const { default: xterm } = await import("@xterm/headless");
  const terminal = new xterm.Terminal({
    rows: ROWS,
    cols: COLUMNS,
    convertEol: true,
    scrollback: 0,
    allowProposedApi: true,
    logLevel: "off",
  });
  const output = turns.map((turn) => (turn.echoed ? `${turn.input}\n` : "") + turn.raw).join("");
  await new Promise<void>((resolve) => terminal.write(output, resolve));

  let screen = "";
  for (let row = 0; row < ROWS; row++) {
    const line = terminal.buffer.active.getLine(row);
    if (row > 0 && !line?.isWrapped) screen = `${screen.replace(/ +$/, "")}\n`;
    for (let column = 0; column < COLUMNS; column++) {
      const cell = line?.getCell(column);
      const blendsIn = cell && !cell.isFgDefault() && cell.getFgColor() === cell.getBgColor();
      screen += (!cell?.isInvisible() && !blendsIn && cell?.getChars()) || " ";
    }
  }
  terminal.dispose();
  return screen.trimEnd();
}
