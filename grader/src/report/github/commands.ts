export type Level = "error" | "warning" | "notice";

/** The runner cuts a message at 4,096 characters, without saying so. */
const MAX_MESSAGE = 4000;

/** The runner ignores all commands until it sees this token again, and no student's program can guess it. */
export function withCommandsStopped(text: string): string {
  const token = crypto.randomUUID();
  return [`::stop-commands::${token}`, defused(text).trimEnd(), `::${token}::`].join("\n");
}

export function annotation(
  level: Level,
  properties: { title: string; file?: string; line?: number },
  message: string,
): string {
  const list = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value)).replace(/[:,]/g, encodeURIComponent)}`);
  const text = defused(message);
  return `::${level} ${list.join(",")}::${escaped(text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE)}…` : text)}`;
}

/** Breaks up both forms of command, so that the log is harmless wherever it is shown or printed again. */
function defused(text: string): string {
  return text.replaceAll("##[", "## [").replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm, "$1: ");
}

function escaped(text: string): string {
  return text.replaceAll("##[", "## [").replace(/[%\r\n]/g, encodeURIComponent);
}
