/**
 * pnpm runs a script in its package's folder, but the user's paths are relative to where they typed the command.
 * If that is outside the package, the package is the course.
 */
export function startingPlace(): { folder: string; course?: string } {
  const { INIT_CWD: typedIn, npm_lifecycle_event: script = "" } = process.env;
  const here = process.cwd();
  if (!typedIn || !["grade", "play", "labgrade"].includes(script)) return { folder: here };
  return { folder: typedIn, course: typedIn.startsWith(here) ? undefined : here };
}

/** The words with which this user runs a script of the course, so that a hint names a command that they really have. */
export function invocation(script: "grade" | "labgrade"): string {
  const {
    npm_lifecycle_event: running,
    npm_execpath: manager = "",
    npm_config_user_agent: agent = "",
  } = process.env;
  const [, name = "pnpm", version] = /^(\w+)\/(\S+)/.exec(agent) ?? [];
  // PowerShell refuses npx itself, which is a script, under its default policy.
  const npx = process.platform === "win32" ? "npx.cmd" : "npx";
  const pnpm = manager.includes("_npx") ? `${npx} -y pnpm@${version}` : name;
  if (running === "grade" || running === "labgrade")
    return name === "npm" ? `npm run ${script} --` : `${pnpm} ${script}`;
  if (process.env.npm_command !== "exec") return "labgrade";
  return name === "npm" ? `${npx} labgrade` : `${pnpm} exec labgrade`;
}

/** Quotes a word so that a shell takes it as text. On Windows that may be cmd or PowerShell. */
export function shellWord(word: string): string {
  if (process.platform !== "win32")
    return /^[\w@+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  if (/^[\w+=:./-]+$/.test(word)) return word;
  // Only double quotes suit both, and inside those one or the other still obeys these.
  return /["$`%“”„]/.test(word) ? '"(the same as before)"' : `"${word.replace(/\\+$/, "")}"`;
}
