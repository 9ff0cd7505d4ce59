import fs from "node:fs";
import path from "node:path";

const { LABGRADE_SOURCES: sources = "", LABGRADE_ENTRY: entry = "", LABGRADE_HOME: home } = process.env;

/** Gives each run its own copy, so that it can save files next to its script without seeing another run's. */
function moveIn(root: string): string {
  for (const name of fs.readdirSync(sources, { recursive: true, encoding: "utf8" })) {
    if (fs.statSync(path.join(sources, name)).isDirectory())
      fs.mkdirSync(path.join(root, name), { recursive: true });
    else fs.writeFileSync(path.join(root, name), fs.readFileSync(path.join(sources, name)));
  }
  process.chdir(path.join(root, path.dirname(entry)));
  return root;
}

/** The build turns `import.meta`, `__dirname` and `__filename` into uses of `__labgrade`. */
export function installPlace({ needsACopy }: { needsACopy: boolean }): void {
  const root = needsACopy && home ? moveIn(home) : sources;
  const metaOf = (file: string): object => {
    const filename = path.join(root, file);
    return {
      filename,
      dirname: path.dirname(filename),
      main: file === entry,
      get url(): string {
        return require("node:url").pathToFileURL(filename).href;
      },
    };
  };
  Object.defineProperty(globalThis, "__labgrade", { value: { metaOf, entry: metaOf(entry) } });
  // A main guard expects the student's own file here, not the bundle.
  process.argv[1] = path.join(root, entry);
}

/** The real function would fail, because the sandbox's user has no account. */
export function adaptUser(): void {
  const os = require("node:os");
  const { USER: username = "" } = process.env;
  os.userInfo = ({ encoding }: { encoding?: string } = {}): object => {
    const text = (value: string): string | Buffer => (encoding === "buffer" ? Buffer.from(value) : value);
    const [uid, gid] = [process.getuid?.() ?? -1, process.getgid?.() ?? -1];
    return { uid, gid, username: text(username), homedir: text(os.homedir()), shell: text("/bin/sh") };
  };
}
