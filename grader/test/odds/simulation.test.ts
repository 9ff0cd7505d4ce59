import { describe, expect, it } from "vitest";
import { range, tally } from "../../src/base/collections.ts";
import { Risks } from "../../src/checks/odds/risks.ts";
import { judgeOdds, judgeSometimes } from "../../src/checks/odds/sequential.ts";
import { rulesOut } from "../../src/checks/odds/surprise.ts";
import { COIN, dartGame, PASSES, pick, REGIONS, RISK, random, runsOf, SHAPES, shareOf } from "./sources.ts";

function stickyShapes() {
  const shapes = [pick(SHAPES.table)];
  while (shapes.length < 10) shapes.push(random() < 0.3 ? shapes.at(-1) : pick(SHAPES.table));
  return shapes;
}

describe("a right program fails no more often than the stated risk, at a level that can be measured", () => {
  it("one count, looked at after every draw", async () => {
    const alarms = await shareOf(2000, () => {
      let hits = 0;
      return range(1, 300).some((tries) => {
        if (random() < 0.3) hits++;
        return rulesOut(hits, tries, 0.3, 0.1);
      });
    });
    expect(alarms).toBeLessThan(0.1);
    // The test does raise alarms, so the bound is not met by never firing.
    expect(alarms).toBeGreaterThan(0.02);
  });

  it("a game that ends on exactly 1000", async () => {
    const missed = async () =>
      !(await judgeSometimes(10 / 34, async () => dartGame().total === 1000, 0.05)).happened;
    expect(await shareOf(2000, missed)).toBeLessThan(0.055);
  });
});

describe("at the real risk, every wrong source is caught and named", () => {
  const cycle = range(0, 36).map(() => pick(COIN.table));
  const fixedRun = range(0, 599).map(() => pick(COIN.table));
  const fixedGame = dartGame().throws;
  const fixedShapes = [...SHAPES.table, ...SHAPES.table, ...SHAPES.table, "line"];
  let last = "yes";

  it.each([
    ["a 60/40 coin", COIN, runsOf(600, () => (random() < 0.6 ? "yes" : "no")), /came up \d\d% of the time/],
    [
      "an outcome that never occurs",
      PASSES,
      runsOf(600, () => pick(PASSES.table.slice(0, -1))),
      /25 never came up/,
    ],
    [
      "the pass table without its repeated zeros",
      PASSES,
      runsOf(600, () => pick([...new Set(PASSES.table)])),
      /0 came up 1\d%/,
    ],
    [
      "a value that is not in the table",
      PASSES,
      runsOf(600, () => pick([...PASSES.table, 30])),
      /30 came up, which never should/,
    ],
    ["alternation", COIN, runsOf(600, (index) => COIN.table[index % 2]), /cycle of 2/],
    ["a long cycle", COIN, runsOf(600, (index) => cycle[index % 37]), /cycle of 37/],
    ["the same long run every time", COIN, async () => fixedRun, /Two runs gave the same/],
    ["the same short run every time", SHAPES, async () => fixedShapes, /same shapes as another run/],
    ["the same dart game every time", REGIONS, async () => fixedGame, /same throws as another run/],
    ["half circles", SHAPES, runsOf(10, () => pick([...SHAPES.table, "circle"])), /came up \d+% of the time/],
    [
      "shapes that repeat 53% of the time",
      SHAPES,
      async () => stickyShapes(),
      /in a row were the same|Right after/,
    ],
    [
      "a coin that sticks",
      COIN,
      runsOf(1200, () => {
        if (random() < 0.3) last = last === "yes" ? "no" : "yes";
        return last;
      }),
      /in a row were the same|Right after/,
    ],
  ])("%s", async (_, odds, drawRun, message) => {
    for (let trial = 0; trial < 30; trial++)
      expect((await judgeOdds(odds, drawRun, RISK)).finding.message).toMatch(message);
  });

  it("a darts loop that goes on at exactly 1000, after 47 games", async () => {
    const result = await judgeSometimes(
      10 / 34,
      async () => dartGame((total) => total <= 1000).total === 1000,
      RISK,
    );
    expect(result).toEqual({ happened: false, runs: 47 });
  });
});

it("charts the expected shares against the observed ones", async () => {
  const run = range(0, 2999).map(() => (random() < 0.8 ? "yes" : "no"));
  const { finding } = await judgeOdds(
    { ...COIN, unordered: true },
    async (index) => (index === 0 ? run : undefined),
    RISK,
  );
  expect(finding.chart).toEqual(
    COIN.table.map((label) => ({ label, expected: 0.5, observed: tally(run).get(label) / 3000 })),
  );
});

it("says so when the draws run out before the bias is excluded", async () => {
  expect(await judgeOdds(COIN, async (index) => (index < 2 ? ["yes", "no"] : undefined), RISK)).toBe(
    "too few draws",
  );
});

it("judges a program that plays one game a run, and refuses a bias that so few draws cannot show", async () => {
  const secrets = { of: "secrets", table: range(1, 10), bias: 0.05 };
  const upTo = (last) => runsOf(1, () => String(pick(range(1, last))));
  expect((await judgeOdds(secrets, upTo(9), RISK)).finding.message).toContain("10 never came up");
  expect(await judgeOdds(secrets, upTo(10), RISK)).toBe("right");
  expect(await judgeOdds({ ...secrets, bias: 0.01 }, upTo(10), RISK)).toBe("too few draws");
});

it("passes over runs that give no draws, and counts no run twice", async () => {
  const runs = range(0, 99).map(() => range(1, 100).map(() => pick(COIN.table)));
  for (const isBarren of [(index) => index === 0, (index) => index < 2, (index) => index % 3 > 0])
    expect(await judgeOdds(COIN, async (index) => (isBarren(index) ? undefined : runs[index]), RISK)).toBe(
      "right",
    );
});

it("passes an outcome that is certain", async () => {
  expect(
    await judgeOdds(
      { ...COIN, table: ["yes"] },
      runsOf(100, () => "yes"),
      RISK,
    ),
  ).toBe("right");
});

it("keeps any number of tests within the lab's one in a million", () => {
  const risks = new Risks(["a", "b"]);
  const total = ["a", "b", "shared x", "shared y"]
    .flatMap((scope) => range(1, 1000).map(() => risks.next(scope)))
    .reduce((a, b) => a + b);
  expect(total).toBeLessThan(1e-6);
  expect(total).toBeGreaterThan(0.99e-6);
});
