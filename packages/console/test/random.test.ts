import { expect, test } from "vitest";
import { flipCoin, pick, randomInteger } from "../src/random.ts";
import { everyDraw } from "./program.ts";

test("randomInteger gives each value an equal share of the draws", () => {
  expect(everyDraw(6).map((draw) => randomInteger(-1, 1, () => draw))).toEqual([-1, -1, 0, 0, 1, 1]);
});

test("randomInteger stays in range at the extreme draws", () => {
  expect([0, 1 - Number.EPSILON / 2].map((draw) => randomInteger(1, 10, () => draw))).toEqual([1, 10]);
});

test("pick reaches every item", () => {
  expect(everyDraw(3).map((draw) => pick(["a", "b", "c"], () => draw))).toEqual(["a", "b", "c"]);
});

test("pick refuses an empty array", () => {
  expect(() => pick([], Math.random)).toThrow("empty array");
});

test("flipCoin is true for half of the draws", () => {
  expect(everyDraw(100).filter((draw) => flipCoin(() => draw))).toHaveLength(50);
});
