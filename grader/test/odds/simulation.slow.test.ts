import { describe, expect, it } from "vitest";
import { judgeOdds } from "../../src/checks/odds/sequential.ts";
import { COIN, dartGame, PASSES, pick, REGIONS, RISK, runsOf, SHAPES, shareOf } from "./sources.ts";

describe("a right program fails no more often than the stated risk, at a level that can be measured", () => {
  it.each([
    ["a coin", COIN, runsOf(300, () => pick(COIN.table))],
    ["the pass table", PASSES, runsOf(400, () => pick(PASSES.table))],
    ["ten shapes a run", SHAPES, runsOf(10, () => pick(SHAPES.table))],
    ["dart games, which stop at a total", REGIONS, async () => dartGame().throws],
  ])("%s", async (_, odds, drawRun) => {
    const alarmsAt = (risk) => shareOf(300, async () => (await judgeOdds(odds, drawRun, risk)) !== "right");
    // The bound is cautious, so at 5% there are hardly any. Only a "risk" far above 1 shows that the tests can fire.
    expect(await alarmsAt(0.05)).toBeLessThan(0.01);
    expect(await alarmsAt(RISK)).toBe(0);
    expect(await alarmsAt(20)).toBeGreaterThan(0.05);
  });
});
