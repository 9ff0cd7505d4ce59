import { join } from "node:path";
import { type Compiled, filesIn, storedShim } from "../stored-shim.ts";
import { javac } from "./javac.ts";
import type { Jdk } from "./jdk.ts";

/** The classes of the package `labgrade`. */
export function compiledShim(jdk: Jdk): Promise<Compiled> {
  return storedShim("java", `${jdk.javac} ${jdk.version}`, async (enclosure, names) => {
    const { succeeded, output } = await javac(
      jdk,
      enclosure,
      names.map((name) => `java/${name}`),
    );
    if (!succeeded) throw new Error(`The JDK could not compile the grader's own Java code:\n${output}`);
    return withRealUnsafe(filesIn(join(enclosure.folder, "out", "labgrade")));
  });
}

/** See shim/Unsafe.java. The two names are equally long, so nothing else in a class file moves. */
function withRealUnsafe({ "Unsafe.class": _, ...classes }: Compiled): Compiled {
  const renamed = (base64: string): string =>
    btoa(atob(base64).replaceAll("labgrade/Unsafe", "sun/misc/Unsafe"));
  return Object.fromEntries(Object.entries(classes).map(([name, base64]) => [name, renamed(base64)]));
}
