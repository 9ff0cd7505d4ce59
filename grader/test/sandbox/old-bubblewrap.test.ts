import { expect } from "vitest";
import { executables } from "../../src/base/executables.ts";
import { pathWith } from "../support/bundles.ts";
import { itWith } from "../support/needs.ts";
import { AS_ROOT, probe } from "./setups.ts";

/** Like Ubuntu 22.04's bubblewrap 0.6.1, this one knows no --size. */
function withoutSize() {
  const [real] = executables("bwrap");
  const script = `case " $* " in *" --help "*) ${real} --help | grep -v -e --size; exit ;; *" --size "*) exit 1 ;; esac; exec ${real} "$@"`;
  return { env: { PATH: pathWith({ bwrap: script }) } };
}

itWith(...AS_ROOT.needs)(
  "a bubblewrap without --size gives a run its own folder, and still limits it",
  async () => {
    const saving =
      'const fs = require("fs"); fs.writeFileSync("/tmp/a", ""); console.log(...fs.readdirSync("/tmp"));';
    expect((await probe(AS_ROOT, { "a.js": saving }, withoutSize())).printed).toMatch(
      /^a (?:labgrade-\w{6} )?work$/,
    );
    const filling =
      'for (let n = 0; n < 80; n++) require("fs").writeFileSync("f" + n, Buffer.alloc(1e6)); for (;;);';
    expect((await probe(AS_ROOT, { "a.js": filling }, withoutSize())).message).toContain(
      "more than 64 MB of files",
    );
  },
);
