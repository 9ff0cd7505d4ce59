import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { program, success } from "./program.ts";

const echo = program("programs/echo.ts", import.meta.url);

describe("ask", () => {
  test("returns each line as typed, and ends cleanly with the input", async () => {
    expect(await echo.run(" a \r\n\nlast")).toEqual(success('? " a "\n? ""\n? "last"\n? \n'));
  });

  test("shows the prompt before it waits", async () => {
    const child = echo.start();
    const [prompt] = await once(child.stdout, "data");
    child.stdin.end("late\n");
    expect(String(prompt)).toBe("? ");
    expect((await child).stdout).toBe('? "late"\n? \n');
  });

  test("stops without a stack trace when interrupted", async () => {
    const child = echo.start();
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await child).toMatchObject({ stderr: "", failed: true, timedOut: false });
  });

  test("stops quietly when nobody reads the output", async () => {
    const child = echo.start();
    await once(child.stdout, "data");
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.write("a\n");
    expect(await child).toMatchObject({ stderr: "", exitCode: 1 });
  });

  test("loses no output when more was printed than a pipe holds", async () => {
    const { stdout } = await echo.run("", { args: ["flood"] });
    expect(stdout.length).toBe(20_000 * 100 + "? \n".length);
  });
});

test("askInteger asks until it gets a whole number", async () => {
  const again = "? Please enter a whole number.\n";
  expect(await echo.run("ten\n\n -7\n", { args: ["integer"] })).toEqual(
    success(`${again}${again}? -7\n? \n`),
  );
});

test("readWords gives each word with its line", async () => {
  const { stdout } = await echo.run("a  b\r\n\r\n\tc", { args: ["words"] });
  expect(JSON.parse(stdout)).toEqual([
    { text: "a", line: 1 },
    { text: "b", line: 1 },
    { text: "c", line: 3 },
  ]);
});

describe("askSecret", () => {
  const onTerminal = { args: ["secret", "terminal"] };
  const hiddenPrompt = "<raw>? <cooked>\n";

  test("is an ordinary prompt on a pipe", async () => {
    expect(await echo.run("cat\n", { args: ["secret"] })).toEqual(success('? "cat"\n? \n'));
  });

  test.each([
    ["Enter", "cat\r"],
    ["a pasted CRLF", "cat\r\n"],
    ["Backspace", "\x7fco\x7fa🎱\bt\r"],
    ["arrow and Delete keys", "c\x1b[Da\x1bOA\x1b[3~t\r"],
    ["Ctrl-D within a word", "ca\x04t\r"],
  ])("handles %s on a terminal", async (_name, keys) => {
    expect(await echo.run(keys, onTerminal)).toEqual(success(`${hiddenPrompt}"cat"\n${hiddenPrompt}`));
  });

  test.each([
    ["Ctrl-C", "ca\x03t\r", 130],
    ["Ctrl-D", "\x04cat\r", 0],
  ])("restores the terminal and ends on %s", async (_name, keys, exitCode) => {
    expect(await echo.run(keys, onTerminal)).toEqual({ stdout: hiddenPrompt, stderr: "", exitCode });
  });
});
