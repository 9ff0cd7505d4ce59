/** The message, then a line for each frame, the innermost first. */
export function reportOf(thrown: unknown): string {
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const frames = stack
    .split("\n")
    .flatMap((line) => /^\s+at .*?([^\\/]+:\d+:\d+)\)?$/.exec(line.slice(0, 2000))?.[1] ?? []);
  return [String(thrown).slice(0, 2000).replace(/\s+/g, " "), ...frames].join("\n");
}
