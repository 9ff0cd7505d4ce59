import { describe, expect, it } from "vitest";
import { Reply } from "../../src/checks/rules/reply.ts";
import {
  Failure,
  misannounced,
  RunningTotal,
  range,
  readOutcomes,
  saysMore,
  sectionsIn,
  spread,
  type TotalRules,
  tableIn,
  variantReader,
  wordingsIn,
} from "../../src/index.ts";

describe("a running total", () => {
  const ACCOUNT: TotalRules = { start: 100, facts: "the amount and then the balance" };
  const CHANGES = [5, -3, 12, -20, 7, 1, -8, 30, -2, 9, -14, 6];
  const TOTALS = [105, 102, 114, 94, 101, 102, 94, 124, 122, 131, 117, 123];

  type Wording = (change: number, total: number, turn: number) => string;
  const follow = (say: Wording, rules: Partial<TotalRules> = {}): RunningTotal =>
    new RunningTotal(
      CHANGES.map((change, turn) => Reply.ofText(say(change, Number(TOTALS[turn]), turn))),
      { ...ACCOUNT, ...rules },
    );
  const failureOf = (say: Wording): unknown => {
    try {
      return follow(say);
    } catch (error) {
      return error instanceof Failure ? error.finding : error;
    }
  };

  it.each<[string, Wording]>([
    ["bare numbers", (change, total) => `${change}\n${total}`],
    ["the total first", (change, total) => `You have ${total} after ${change}.`],
    ["other numbers", (c, t, turn) => `Turn ${turn}: from ${t - c} by ${c} to ${t}, ${500 - t} to go.`],
    ["signs in words", (c, t) => `You ${c < 0 ? "lost" : "won"} ${Math.abs(c)} and have ${t}.`],
    ["missing spaces", (change, total) => `Paid${change}dollars, balance${total}`],
    ["a dash after a label", (change, total) => `Amount: ${change} Balance-${total}`],
  ])("is read with %s", (_, say) => {
    const { steps } = follow(say);
    expect(steps.map(({ change }) => change)).toEqual(CHANGES);
    expect(steps.map(({ to }) => to)).toEqual(TOTALS);
  });

  it("reads a wrong total from its usual slot", () => {
    const say: Wording = (c, t, turn) => `Paid ${c}. Balance ${turn === 11 ? 0 : t}. Ticket ${700 + turn}.`;
    expect(follow(say).steps.at(-1)).toMatchObject({ from: 117, change: 6, to: 0, toAt: { index: 16 } });
  });

  it("goes by the hints where nothing adds up", () => {
    const hints: Partial<TotalRules> = {
      mayBeChange: ({ value }) => CHANGES.includes(value),
      mayBeTotal: ({ before }) => before.endsWith("balance "),
    };
    const { steps } = follow(
      (c, _, turn) => `Ticket ${700 + 99 * turn}. Paid ${c}. Balance ${1000 - c}.`,
      hints,
    );
    expect(steps.map(({ change, to }) => [change, to])).toEqual(CHANGES.map((c) => [c, 1000 - c]));
  });

  it("lets no change, and a goal that is reached, go without saying", () => {
    const total = follow((c, t) => `Paid ${c}. Balance ${t}.`, { noChange: /declined/i, goal: 150 });
    expect(total.read(Reply.ofText("Declined."))).toMatchObject({ change: 0, to: 100, changeAt: undefined });
    expect(total.read(Reply.ofText("Paid 50. Done!"))).toMatchObject({
      change: 50,
      to: 150,
      toAt: undefined,
    });
  });

  it("starts each step where the rules say", () => {
    const { steps } = follow((c) => `Paid ${c}. Balance ${100 + c}.`, { nextStart: () => 100 });
    expect(steps.map(({ from, change }) => [from, change])).toEqual(CHANGES.map((change) => [100, change]));
  });

  it("tells a further change from a farewell with a number in it", () => {
    const total = follow((change, total) => `Paid ${change}. Balance ${total}.`);
    expect(total.showsChange(Reply.ofText("Paid 4. Bye."))).toBe(true);
    expect(total.showsChange(Reply.ofText("Balance 123. Bye."))).toBe(false);
  });

  it("is unsure of a reply that it cannot read, but sure of one with no number", () => {
    const message = "I could not read this reply. Show the amount and then the balance, in digits.";
    expect(failureOf((_, total) => `Balance ${total}`)).toMatchObject({ message, unsure: true });
    expect(failureOf(() => "")).toMatchObject({ message, unsure: false });
  });
});

describe("outcomes in words", () => {
  const COIN = [{ heads: /\bheads\b/, tails: /\btails\b/ }, { heads: /\bface\b/ }];
  const read = (texts: string[], typed = ""): string[] =>
    readOutcomes(
      texts.map((text) => ({ typed, text, answer: text })),
      COIN,
    ).map((outcomes) => outcomes.join());

  it.each([
    ["It is not heads but TAILS", "tails"],
    ["Heads or tails? It's heads", "heads"],
    ["Tails! (3 heads, 2 tails)", "tails"],
    ["Face up", "heads"],
    ["A face? Tails.", "tails"],
    ["Heads.\nTails.", "heads,tails"],
    ["It rolled away.", ""],
  ])("reads %j as %j", (text, outcome) => {
    expect(read([text])).toEqual([outcome]);
  });

  it("leaves out an echo, and what every reply says", () => {
    expect(read(["Heads I win: tails", "Heads I win: heads"], "Heads I win")).toEqual(["tails", "heads"]);
    expect(read(["Heads pays.\nTails.", "Heads pays.\nHeads."])).toEqual(["tails", "heads"]);
  });

  it("still reads an outcome that always comes", () => {
    expect(read(["Heads.", "Heads."])).toEqual(["heads", "heads"]);
    expect(read(["Heads.", "Heads.\nTails."])).toEqual(["heads", "heads"]);
  });
});

describe("an announcement", () => {
  const JACKPOT = { clear: /\bjackpot\b/, vague: /big win/ };
  const firstWrong = (say: (roll: number) => string): number | undefined =>
    misannounced(
      range(0, 59).map((turn) => ({ roll: (turn % 6) + 1, reply: { text: say((turn % 6) + 1) } })),
      ({ roll }) => roll === 6,
      JACKPOT,
    )?.roll;

  it.each<[string, (roll: number) => string, number | undefined]>([
    ["is made when it is due", (roll) => (roll === 6 ? "JACKPOT!" : "Again."), undefined],
    ["may be vague", (roll) => (roll === 6 ? "A big win." : "Again."), undefined],
    [
      "may stand beside a legend",
      (roll) => `A six is a jackpot.\n${roll === 6 ? "Jackpot!" : ""}`,
      undefined,
    ],
    ["may be spoken of", (roll) => (roll === 6 ? "Jackpot!" : "You missed the jackpot."), undefined],
    ["is not made by a legend", () => "A six is a jackpot.", 6],
    ["must not be missing", () => "Again.", 6],
    ["must not come too often", (roll) => (roll >= 5 ? "Jackpot!" : "Again."), 5],
  ])("%s", (_, say, wrong) => {
    expect(firstWrong(say)).toBe(wrong);
  });
});

describe("the part that varies", () => {
  const FORTUNES = ["a long trip", "good news", "rain"];
  const variants = (texts: string[], count?: number): string[] => [
    ...new Set(texts.map(variantReader(texts, count))),
  ];

  it("is cut out of its frame, numbers aside", () => {
    expect(variants(FORTUNES.map((one, n) => `Cookie ${n}: I see ${one}. More?`))).toEqual(FORTUNES);
  });

  it("is told from random chatter by its count", () => {
    const texts = ["Hmm.", "Wait."].flatMap((chatter) => FORTUNES.map((one) => `${chatter}\nI see ${one}.`));
    expect(variants(texts, 3)).toEqual(FORTUNES);
    expect(variants(texts, 4)).toHaveLength(6);
  });

  it("may be a number", () => {
    expect(variants(["Fortune 1", "Fortune 2", "Fortune 3"], 3)).toEqual(["1", "2", "3"]);
  });
});

describe("tables and sections", () => {
  it("gives a table by columns, with the numbers around it", () => {
    const text = "Sales in 2031\nQ1 | 40 | 7\nQ2 | 55 | 9\nQ3 | 30 | 8\nIn all 1,250";
    const { labels, columns, above, below } = tableIn(text, 3);
    expect(labels.map(({ value }) => value)).toEqual([1, 2, 3]);
    expect(columns.map(({ values }) => values)).toEqual([
      [40, 55, 30],
      [7, 9, 8],
    ]);
    expect(columns[1]?.end).toBe(text.indexOf("8"));
    expect([above, below].map((some) => some.map(({ value }) => value))).toEqual([[2031], [30, 8, 1250]]);
  });

  it("has all the numbers above where there is no table", () => {
    expect(tableIn("7 and 9", 3)).toMatchObject({ labels: [], columns: [], above: { length: 2 }, below: [] });
  });

  it("cuts a text at its headings, and underlines the first line of each", () => {
    expect(sectionsIn("Scores\nTeam A\n3\nTEAM B: 4\n", /team/)).toEqual([
      { text: "Team A\n3", index: 7, length: 6 },
      { text: "TEAM B: 4", index: 16, length: 9 },
    ]);
  });

  it("collects the wordings of sentences", () => {
    expect([...wordingsIn(["Try 1. Wrong!", "TRY 2."])]).toEqual(["try #.", "wrong!"]);
  });

  it("tells a new sentence from a usual one with other numbers", () => {
    expect(saysMore("Try 3. Too long!", ["Try 1. Wrong!"])).toBe(true);
    expect(saysMore("Try 3.", ["Try 1. Wrong!"])).toBe(false);
  });

  it("gives the spread of numbers", () => {
    expect(spread([4, -1, 2])).toBe(5);
  });
});
