import { beforeEach, expect, test, vi } from "vitest";

const { readSync } = vi.hoisted(() => ({ readSync: vi.fn() }));
vi.mock("node:fs", () => ({ readSync }));

beforeEach(() => {
  vi.resetModules();
});

/** Reads every line from an input that arrives in these steps. A string is the code of a failed read. */
async function readAll(steps: (number[] | string)[]): Promise<string[]> {
  readSync.mockImplementation((_fd: number, buffer: Uint8Array) => {
    const step = steps.shift() ?? [];
    if (typeof step === "string") throw Object.assign(new Error(step), { code: step });
    buffer.set(step);
    return step.length;
  });
  const { readLine } = await import("../src/input.ts");
  const lines: string[] = [];
  for (let line = readLine(); line !== undefined; line = readLine()) lines.push(line);
  return lines;
}

const utf8 = (text: string) => [...Buffer.from(text)];

test("joins a BOM, characters and CRLF that arrive a byte at a time", async () => {
  const steps = utf8("\uFEFFné 🎱\r\n\r\nend").map((byte) => [byte]);
  expect(await readAll(steps)).toEqual(["né 🎱", "", "end"]);
});

test.each(["EAGAIN", "EINTR"])("reads again after %s", async (code) => {
  expect(await readAll([code, utf8("a"), code, utf8("b\n")])).toEqual(["ab"]);
});

test("takes the EOF error of Windows for the end of input", async () => {
  expect(await readAll([utf8("a\n"), "EOF", utf8("never read\n")])).toEqual(["a"]);
});

test("does not hide other errors", async () => {
  await expect(readAll(["EISDIR"])).rejects.toThrow("EISDIR");
});
