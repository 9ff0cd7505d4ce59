import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { pathWith, run } from "../support/bundles.ts";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";

const ARCHIVE = "node-v22.1.0-linux-x64.tar.gz";

/** Runs the script against a folder that is laid out like Node's downloads. */
async function installOver(version, { isTampered = false } = {}) {
  const mirror = folderWith({ "latest-v22.x/node-v22.1.0-linux-x64/bin/node": "new" });
  const release = join(mirror, "latest-v22.x");
  await run("tar", ["czf", ARCHIVE, "node-v22.1.0-linux-x64"], { cwd: release });
  const checksum = createHash("sha256").update(isTampered ? "" : readFileSync(join(release, ARCHIVE)));
  writeFiles(release, {
    "SHASUMS256.txt": `${"0".repeat(64)}  node-v22.1.0-linux-arm64.tar.gz\n${checksum.digest("hex")}  ${ARCHIVE}\n`,
  });

  const prefix = folderWith({});
  const env = {
    PATH: pathWith({ node: `echo ${version}`, uname: "echo x86_64" }),
    NODEJS_ORG_MIRROR: pathToFileURL(mirror).href,
  };
  const script = join(REPOSITORY, "grader/scripts/machine/install-node.sh");
  const { exitCode } = await run("bash", [script, prefix, "22"], { env });
  return [exitCode, [...readAll(prefix).keys()]];
}

itWith("linux", "curl")("installs Node over one that is too old", async () => {
  for (const version of ["v12.22.9", "v20.9.0"])
    expect(await installOver(version)).toEqual([0, ["bin/node"]]);
});

itWith("linux", "curl")("leaves a recent one alone", async () => {
  for (const version of ["v20.19.0", "v24.1.0"]) expect(await installOver(version)).toEqual([0, []]);
});

itWith("linux", "curl")("installs nothing from an archive with the wrong checksum", async () => {
  expect(await installOver("v12.22.9", { isTampered: true })).toEqual([1, []]);
});
