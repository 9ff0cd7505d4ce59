/** The words with which this user grades, so that a hint names a command that they really have. */
export function gradeInvocation(): string {
  const {
    npm_lifecycle_event: script,
    npm_execpath: manager = "",
    npm_config_user_agent: agent = "",
  } = process.env;
  const [, name = "pnpm", version] = /^(\w+)\/(\S+)/.exec(agent) ?? [];
  // PowerShell refuses npx itself, which is a script, under its default policy.
  const npx = process.platform === "win32" ? "npx.cmd" : "npx";
  if (script === "npx") return `${npx} labgrade`;
  if (script !== "grade" && script !== "labgrade")
    return process.env.npm_command === "exec" ? `${name} exec labgrade` : "labgrade";
  if (name === "npm") return "npm run grade --";
  return manager.includes("_npx") ? `${npx} -y pnpm@${version} grade` : `${name} grade`;
}

/** Quotes a word so that a shell takes it as text. */
export function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", process.platform === "win32" ? "''" : "'\\''")}'`;
}
