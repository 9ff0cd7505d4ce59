import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { once } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { EXE, executables } from "../../base/executables.ts";
import type { Setup } from "../../course/schema.ts";
import { ask, isOlder } from "../toolchain.ts";

export interface Jdk {
  java: string;
  javac: string;
  version: string;
  /** What a sandbox must show for it to run. */
  folders: string[];
}

const OLDEST = "17";

const installed = once(async (): Promise<Jdk[]> => {
  const { JAVA_HOME } = process.env;
  const compilers = [
    ...executables("javac"),
    ...executables("javac", JAVA_HOME ? [join(JAVA_HOME, "bin")] : []),
  ];
  const homes = await Promise.all([...new Set(compilers)].map(homeOf));
  return homes.flatMap((home) => {
    const release = join(home, "release");
    const version = existsSync(release) && /JAVA_VERSION="(\d+)/.exec(readFileSync(release, "utf8"))?.[1];
    if (!version || isOlder(version, OLDEST)) return [];
    const tool = (name: string): string => join(home, "bin", name + EXE);
    return [{ java: tool("java"), javac: tool("javac"), version, folders: [home, ...configurationOf(home)] }];
  });
});

/** The first JDK on the PATH or in JAVA_HOME that is as new as the course's, or else the first. */
export async function findJdk({ toolchains }: Pick<Setup, "toolchains">): Promise<Jdk> {
  const jdks = await installed();
  const jdk = jdks.find(({ version }) => !isOlder(version, toolchains.java)) ?? jdks[0];
  if (jdk) return jdk;
  throw new UsageError(
    `Java programs need a JDK, version ${OLDEST} or later, and there is none on the PATH. Install one:
  Windows:        winget install EclipseAdoptium.Temurin.${toolchains.java ?? 25}.JDK
  macOS:          brew install --cask temurin
  Debian, Ubuntu: sudo apt-get install default-jdk-headless`,
  );
}

/** On macOS and Windows, and with version managers, javac on the PATH is only a launcher. */
async function homeOf(javac: string): Promise<string> {
  const parent = dirname(dirname(javac));
  if (existsSync(join(parent, "release"))) return parent;
  const settings = await ask(javac, ["-J-XshowSettings:properties", "-version"]);
  return /java\.home = (.+)/.exec(settings)?.[1]?.trim() ?? parent;
}

/** Linux distributions keep a JDK's configuration under /etc and link to it. */
function configurationOf(home: string): string[] {
  const linked = join(home, "conf", "logging.properties");
  const target = existsSync(linked) ? realpathSync(linked) : "";
  if (!target.startsWith("/etc/")) return [];
  return readdirSync("/etc")
    .filter((name) => name.startsWith("java"))
    .map((name) => `/etc/${name}`);
}
