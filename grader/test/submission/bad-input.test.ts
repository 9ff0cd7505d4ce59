import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { GREETER, madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { fileWith, zipOf } from "../support/zips.ts";

const cwd = madeUpCourse();
const gradePath = (path) => gradeIn(cwd, ["--submission", path]);
const zeros = (megabytes) => Buffer.alloc(megabytes * 1024 * 1024);
const many = (count, name, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}${name}`, content]));
/** yazl refuses to write a bad name, so a good one of the same length is changed afterwards. */
const replaced = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

/** Changes the central directory's record of the zip's last file. */
function edited(zip, edit) {
  edit(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}

describe("a submission that cannot be read is missing, with the reason", () => {
  it.each([
    ["text named .zip", async () => "hello", /a\.zip is damaged, or not a zip/],
    ["half a zip", async () => (await zipOf({ "greet.js": GREETER })).subarray(0, 100), /a\.zip is damaged/],
    [
      "a changed byte",
      async () => replaced(await zipOf({ "greet.js": [GREETER, { compress: false }] }), "const", "c0nst"),
      /greet\.js has the wrong checksum/,
    ],
    [
      "a password",
      async () => edited(await zipOf({ "greet.js": GREETER }), (record) => record.writeUInt16LE(1, 8)),
      /locked with a password/,
    ],
    ["21 MB of zeros", () => zipOf({ "greet.js": zeros(21) }), /larger than 20 MB/],
    [
      "a size that is a lie",
      async () => edited(await zipOf({ "greet.js": zeros(21) }), (record) => record.writeUInt32LE(9, 24)),
      /too many bytes/,
    ],
    [
      "many small zips of zeros",
      async () => zipOf(many(30, ".zip", await zipOf({ "a.js": zeros(1) }))),
      /larger than 20 MB/,
    ],
    [
      "many zips of clutter",
      async () => zipOf(many(11, ".zip", await zipOf({ "out/a": [zeros(10), { compress: false }] }))),
      /larger than 20 MB/,
    ],
    ["2,001 files", () => zipOf(many(2001, ".txt", ["", { compress: false }])), /more than 2000 files/],
    ["no file", () => zipOf({}), /The submission is empty/],
  ])("a zip with %s", async (_, make, reason) => {
    const { lab, exitCode } = await gradePath(fileWith("a.zip", await make()));
    expect(lab).toMatchObject({ status: "missing", message: expect.stringMatching(reason) });
    expect(exitCode).toBe(1);
  });

  it.each([
    ["nothing", {}, /The submission is empty/],
    ["an empty file", { "greet.py": "" }, /No program/],
    ["21 MB", { "greet.js": zeros(21) }, /larger than 20 MB/],
  ])("a folder with %s", async (_, files, reason) => {
    expect((await gradePath(folderWith(files))).lab).toMatchObject({
      status: "missing",
      message: expect.stringMatching(reason),
    });
  });

  it("a path that does not exist is a wrong call", async () => {
    const result = await labgrade(["--submission", join(folderWith({}), "gone.zip")], { cwd });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("gone.zip") });
  });
});

describe("a file that cannot be used is skipped, with the reason", () => {
  async function skippedIn(path) {
    const { report, stdout } = await gradePath(path);
    for (const skipped of report.skipped) expect(stdout).toContain(skipped.path);
    return {
      status: report.labs[0].status,
      ...Object.fromEntries(report.skipped.map((one) => [one.path, one.reason])),
    };
  }

  it("a path that climbs out", async () => {
    const names = {
      "AA/a.js": "../a.js",
      "AA/b.js": "..\\b.js",
      "Atmp/c.js": "/tmp/c.js",
      "AA/d.js": "C:/d.js",
      "AAAAAA/e.js": "\x1b[0m../e.js",
    };
    const zip = await zipOf({
      "greet.js": GREETER,
      ...Object.fromEntries(Object.keys(names).map((name) => [name, GREETER])),
    });
    const folder = folderWith({
      "in/a.zip": Object.entries(names).reduce((bytes, [from, to]) => replaced(bytes, from, to), zip),
    });
    const reason = "its path leads out of the submission";
    expect(await skippedIn(join(folder, "in", "a.zip"))).toEqual({
      status: "graded",
      "../a.js": reason,
      "../b.js": reason,
      "/tmp/c.js": reason,
      "C:/d.js": reason,
      "../e.js": reason,
    });
    expect(existsSync(join(folder, "a.js"))).toBe(false);
  });

  itWith("posix")("a symbolic link or a pipe in a folder", async () => {
    const [folder, elsewhere] = [folderWith({}), folderWith({ "greet.js": GREETER })];
    symlinkSync(join(elsewhere, "greet.js"), join(folder, "greet.js"));
    symlinkSync(elsewhere, join(folder, "src"));
    execaSync("mkfifo", [join(folder, "pipe.js")]);
    const reason = "it is a symbolic link or a special file";
    expect(await skippedIn(folder)).toEqual({
      status: "missing",
      "greet.js": reason,
      src: reason,
      "pipe.js": reason,
    });
  });

  it("a symbolic link in a zip", async () => {
    const zip = await zipOf({ "greet.js": ["../solutions/greet.js", { mode: 0o120777 }] });
    expect(await skippedIn(fileWith("a.zip", zip))).toEqual({
      status: "missing",
      "greet.js": expect.stringContaining("symbolic link"),
    });
  });

  it("a zip that is nested too deeply", async () => {
    let zip = await zipOf({ "greet.js": GREETER });
    for (const name of ["d.zip", "c.zip", "b.zip"]) zip = await zipOf({ [name]: zip });
    expect(await skippedIn(fileWith("a.zip", zip))).toEqual({
      status: "missing",
      "d.zip": "it is inside 3 other zips",
    });
  });

  it("a damaged zip beside the program", async () => {
    expect(await skippedIn(folderWith({ "greet.js": GREETER, "backup.zip": "PK" }))).toEqual({
      status: "graded",
      "backup.zip": expect.stringContaining("damaged"),
    });
  });

  it("a binary file, another kind of archive, and a compiled class alone", async () => {
    const binary = Buffer.from("cafebabe0000003d001d0a0002", "hex");
    expect(
      await skippedIn(folderWith({ "Greet.java": binary, "greet.rar": binary, "Greet.class": binary })),
    ).toEqual({
      status: "missing",
      "Greet.java": "it is a binary file, not source code",
      "greet.rar": "files of this kind are not graded",
      "Greet.class": "it is not a source file",
    });
  });
});
