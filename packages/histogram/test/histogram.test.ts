import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, program, QUICK, success } from "../../console/test/program.ts";
import { labelOf, parseValue, rangeOf, stars } from "../src/histogram.ts";

const cli = program("../src/cli.ts", import.meta.url);

test("every whole number lies within the label of its range", () => {
  for (let value = 0; value <= 100; value++) {
    const [low, high] = labelOf(rangeOf(value)).split("-").map(Number);
    expect(low).toBeLessThanOrEqual(value);
    expect(high).toBeGreaterThanOrEqual(value);
  }
});

test("the pieces of a row add up to one star per value", () => {
  fc.assert(
    fc.property(fc.nat(50_000), (count) => {
      expect([...stars(count)].join("")).toBe("*".repeat(count));
    }),
    QUICK,
  );
});

test.each(["-1", "100.5", "ten", "0x10", "1.2.3", "."])("%j is no value", (text) => {
  expect(parseValue(text)).toBeUndefined();
});

test("draws the sample", async () => {
  const chart = lines("", "****", "**", "*", "", "", "", "", "", "");
  expect(await cli.run(lines("27", "15", "34", "22", "11", "11", "19"))).toEqual(success(chart));
});

test("draws ten empty rows for no input", async () => {
  expect(await cli.run()).toEqual(success("\n".repeat(10)));
});

test("takes decimals, empty lines and several values on a line, and can label the rows", async () => {
  const { stdout } = await cli.run("0 9.9\r\n\r\n10\t90 100", { args: ["--labels"] });
  const rows = stdout.split("\n").filter((row) => row.includes("*"));
  expect(rows).toEqual(["   0-9: **", " 10-19: *", "90-100: **"]);
});

test("names the line of a value out of range", async () => {
  const stderr = 'Line 3: "101" is not a number from 0 to 100.\n';
  expect(await cli.run(lines("5", "", "7 101"))).toEqual({ stdout: "", stderr, exitCode: 1 });
});

test("counts ten million values in a heap too small to hold them", async () => {
  const input = Buffer.alloc(30_000_000, "42 ");
  const { stdout, exitCode } = await cli.run(input, { nodeArgs: ["--max-old-space-size=16"] });
  expect(exitCode).toBe(0);
  expect(stdout.split("\n").map((row) => row.length)).toEqual([0, 0, 0, 0, 10_000_000, 0, 0, 0, 0, 0, 0]);
});
