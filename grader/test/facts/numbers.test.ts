import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../src/index.ts";
import { findings, marked, verdict } from "./replay.ts";

describe("a bill", () => {
  const inputs = [
    [1, 2.1],
    [3, 4.99],
    [7, 0.35],
    [12, 19.5],
    [250, 8.75],
    [2, 10],
    [9, 1.13],
    [40, 31.07],
  ];
  const bill = (print) => (ask, say) => {
    const [count, price] = [Number(ask("How many? ")), Number(ask("Price (0-99)? "))];
    const [tax, total] = [0.07, 1.07].map((rate) => count * price * rate);
    say(print({ count, price, tax: tax.toFixed(2), total: total.toFixed(2), exact: { tax, total } }));
  };
  const print = ({ count, price, tax, total }) =>
    `${count} at £${price}\nTax (7%): £${tax}\nTotal: £${total}`;
  const texts = marked(bill(print), inputs, { print });

  it("has for facts what changes with the input, and no echo, prompt or constant", () =>
    expect(texts[1]).toBe(
      "How many? [[3]]\nPrice (0-99)? [[4.99]]\n3 at £4.99\nTax (7%): £{{= 1.05}}\nTotal: £{{= 16.02}}\n",
    ));

  const money = (text) => Number(text).toLocaleString("en", { minimumFractionDigits: 2 });
  const cut = (value) => (Math.floor(value * 100) / 100).toFixed(2);
  it.each([
    ["right", "a sentence", ({ tax, total }) => `With $${tax} of tax, you owe $${total}.`],
    ["right", "bare numbers", ({ tax, total }) => `${tax}\n${total}`],
    ["right", "no rounding", ({ exact }) => `tax ${exact.tax} total ${exact.total}`],
    ["right", "no trailing zeros", ({ tax, total }) => `tax=${+tax} total=${+total}`],
    [
      "right",
      "a table",
      ({ count, tax, total }) => `| Qty | Tax | Total |\n| ${count} | ${tax} | ${money(total)} USD |`,
    ],
    [
      "right",
      "a debug line",
      ({ exact, tax, total }) => `sub ${exact.total / 1.07} 42\nTax ${tax}\nTotal ${total}\nSince 1984`,
    ],
    ["right", "another order, labelled", ({ tax, total }) => `Total: ${total}\nTax: ${tax}`],
    ["right", "the tax as a deduction", ({ tax, total }) => `TAX -$${tax}\nTOTAL $${total}`],
    ["wrong", "a negative total", ({ tax, total }) => `Tax ${tax}\nTotal -${total}`],
    ["wrong", "cut off decimals", ({ exact }) => `Tax ${cut(exact.tax)}\nTotal ${cut(exact.total)}`],
    [
      "wrong",
      "too few decimals",
      ({ exact }) => `Tax ${exact.tax.toFixed(1)}\nTotal ${exact.total.toFixed(1)}`,
    ],
    ["wrong", "a digit before the answer", ({ tax, total }) => `Tax $${tax}\nTotal $9${total}`],
    ["wrong", "swapped labels", ({ tax, total }) => `Total: ${tax}\nTax: ${total}`],
    ["wrong", "no total", ({ tax }) => `Tax ${tax}`],
    [
      "wrong",
      "the right value only when debugging",
      ({ tax, total }) => `DEBUG ${total}\nTax ${tax}\nTotal 1`,
    ],
    [
      "wrong",
      "every possible answer",
      () =>
        range(0, 5000)
          .map((cents) => (cents / 100).toFixed(2))
          .join("\n"),
    ],
    ["wrong", "the sample's answer", () => "Tax 1.05\nTotal 16.02"],
    [
      "unsure",
      "cents",
      ({ tax, total }) => `${Math.round(tax * 100)} cents of tax, ${Math.round(total * 100)} cents in all`,
    ],
    ["unsure", "another order, in other words", ({ tax, total }) => `Due: ${total}\nLevy: ${tax}`],
  ])("is %s with %s", (expected, _, print) => expect(verdict(texts, bill(print))).toBe(expected));

  it("points at the number that is wrong", () => {
    const [{ message, dialogue }] = findings(
      texts,
      bill(({ tax, exact }) => `Tax (7%) ${tax}\nTotal ${(exact.total + 1).toFixed(3)}`),
    );
    expect(message).toBe('Expected 2.25, as in "Total: £2.25", but your program shows 3.247.');
    expect(dialogue.at(-1).mark).toMatchObject({ column: 6, note: "expected 2.25" });
  });

  it("must be asked for in full", () => expect(verdict(texts, (ask, say) => say(ask("?")))).toBe("wrong"));

  it("is unsure if the program asks for something more", () => {
    const [finding] = findings(texts, (ask) => [ask("Count? "), ask("Price? "), ask("Coupon? ")]);
    expect(finding).toMatchObject({ unsure: true, message: expect.stringContaining("asks for more") });
  });

  it("is right among any words and constant numbers, and wrong there if it is a cent off", () => {
    const chatter = fc
      .array(fc.constantFrom("Shop", "no.", "24", "--", "\n", "3.50", "thanks", ":", "(7%)"))
      .map((words) => words.join(" "));
    const property = fc.property(chatter, chatter, (above, below) => {
      const withError = (error) =>
        bill(({ tax, total }) => `${above}\nTax ${tax}\nTotal ${(+total + error).toFixed(2)}\n${below}`);
      expect([0, 0.01].map((error) => verdict(texts, withError(error)))).toEqual(["right", "wrong"]);
    });
    fc.assert(property, { seed: 13, numRuns: 60 });
  });
});

describe("the largest of the inputs", () => {
  const inputs = [
    [1, 2, 3],
    [9, 4, 5],
    [-3, -1, -7],
    [6, 6, 2],
    [10, 30, 20],
    [7, 8, 15],
  ];
  const asking = (print) => (ask, say) => say(print([ask("A: "), ask("B: "), ask("C: ")].map(Number)));
  const print = (all) => `Of ${all.join(", ")} the largest is ${Math.max(...all)}`;
  const texts = marked(asking(print), inputs, { print });

  it.each([
    ["right", "an echo beside it", (all) => `Got ${all.join(" ")}\nMax ${Math.max(...all)}`],
    [
      "wrong",
      "a second answer",
      (all) => `Max ${Math.max(...all)}${all[0] > all[1] ? `\nMax ${all[1]}` : ""}`,
    ],
    [
      "right",
      "the largest so far",
      (all) => [1, 2, 3].map((count) => `Max ${Math.max(...all.slice(0, count))}`).join("\n"),
    ],
    ["wrong", "only the echo", (all) => `Got ${all.join(" ")}`],
    ["wrong", "a maximum that starts at 0", (all) => `Got ${all.join(" ")}\nMax ${Math.max(0, ...all)}`],
  ])("is %s with %s", (expected, _, print) => expect(verdict(texts, asking(print))).toBe(expected));
});

describe("a table", () => {
  const table =
    (row, extra = 0) =>
    (ask, say) => {
      const [start, years] = [Number(ask("Start: ")), Number(ask("Years: "))];
      for (const year of range(1, years + extra)) say(row(year, start * 2 ** year, start * 2 ** year - year));
    };
  const texts = marked(
    table((...cells) => cells.join("\t")),
    [
      [3, 1],
      [5, 4],
      [120, 1],
      [70, 3],
      [1, 6],
      [44, 2],
    ],
  );

  it.each([
    [
      "right",
      "sentences",
      table((year, all, left) => `After ${year} years there are ${all}, and ${left} stay.`),
    ],
    ["right", "commas", table((...cells) => cells.join(","))],
    ["right", "no row numbers", table((_, all, left) => `| ${all} | ${left} |`)],
    ["wrong", "a row too many", table((...cells) => cells.join(" "), 1)],
    ["wrong", "a row too few", table((...cells) => cells.join(" "), -1)],
    ["wrong", "one wrong cell", table((year, all, left) => `${year} ${all} ${year === 5 ? all : left}`)],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

describe("a list", () => {
  const divisors = (print) => (ask, say) => {
    const number = Number(ask("N? "));
    say(print(range(2, number - 1).filter((one) => number % one === 0)));
  };
  const print = (all) => `Divisors: ${all.join(" ")}`;
  const texts = marked(divisors(print), [12, 7, 30, 9, 100, 13, 28], { print });
  const backwards = divisors((all) => `[${all.toReversed().join(", ")}]`);

  it("has no fact where it is empty", () => expect(texts[1]).not.toContain("{{="));
  it("may be numbered, a value on each line", () =>
    expect(
      verdict(
        texts,
        divisors((all) => all.map((one, at) => `${at + 1}: ${one}`).join("\n")),
      ),
    ).toBe("right"));
  it("must be in order, unless the check says otherwise", () =>
    expect([verdict(texts, backwards), verdict(texts, backwards, { anyOrder: true })]).toEqual([
      "wrong",
      "right",
    ]));
});

describe("facts that are marked by hand", () => {
  const texts = ["Size: [[3]]\nPer head: {{= 1.575 ± 0.005}}, a {{= small|little}} order\n"];
  it.each([
    ["right", "A little order: 1.58 each"],
    ["right", "1.57 small"],
    ["wrong", "1.59 small"],
    ["wrong", "1.575, which is not small"],
  ])("is %s: %s", (expected, text) =>
    expect(verdict(texts, (ask, say) => say(ask("n? ") && text))).toBe(expected),
  );
});

describe("a result of 0", () => {
  const asking = (print) => (ask, say) => say(print(ask("Cents: ") % 10));
  const print = (left) => `Left: ${left}`;
  const texts = marked(asking(print), [3, 10, 27, 41, 58], { print });

  it.each([
    ["right", "Nothing is left"],
    ["unsure", "Exact change"],
    ["wrong", ""],
  ])("is %s as %j", (expected, text) =>
    expect(
      verdict(
        texts,
        asking((left) => (left ? print(left) : text)),
      ),
    ).toBe(expected),
  );
});

describe("a time, and a word after it", () => {
  const clock = (print) => (ask, say) => {
    const minutes = 1320 + Number(ask("Minutes: "));
    say(
      print(
        Math.floor(minutes / 60) % 24,
        String(minutes % 60).padStart(2, "0"),
        minutes < 1440 ? "today" : "tomorrow",
      ),
    );
  };
  const print = (hours, minutes, day) => `Ends at ${hours}:${minutes} ${day}`;
  const texts = marked(clock(print), [31, 75, 119, 120, 185, 402], {
    print: `${print} ${clock}`,
    words: { today: ["same day"], tomorrow: ["next day"] },
  });

  it("has the word for an outcome", () =>
    expect(texts[3]).toBe("Minutes: [[120]]\nEnds at {{= 0}}:{{= 00}} {{= tomorrow|next day}}\n"));

  it.each([
    ["right", (hours, minutes, day) => `${hours}.${minutes} (${day})`],
    ["wrong", (hours, minutes) => `${hours}:${minutes}`],
    ["wrong", (hours, minutes, day) => `${hours || 24}:${minutes} ${day}`],
  ])("is %s: %s", (expected, own) => expect(verdict(texts, clock(own))).toBe(expected));
});

describe("a triangle of numbers, and its last row's sum", () => {
  const triangle = (print) => (ask, say) => {
    const [count, start] = [ask("Rows: "), ask("From: ")].map(Number);
    const rows = range(1, count).map((row) =>
      range(1, row).map((nth) => start + (row * (row - 1)) / 2 + nth),
    );
    say(
      print(
        rows.map((row) => row.join(" ")),
        rows.at(-1).reduce((a, b) => a + b),
      ),
    );
  };
  const print = (rows, sum) => `${rows.join("\n")}\nSum: ${sum}`;
  const texts = marked(
    triangle(print),
    [
      [1, 4],
      [2, 9],
      [3, 20],
      [4, 7],
      [5, 31],
    ],
    { print },
  );

  it.each([
    ["right", (rows, sum) => [...rows, sum].join("\n")],
    ["wrong", (rows, sum) => `${rows.join(" ")}\nSum ${sum}`],
  ])("is %s: %s", (expected, own) => expect(verdict(texts, triangle(own))).toBe(expected));
});

describe("a mean with six significant digits, as from cout", () => {
  const mean = (print) => (ask, say) => say(`Mean: ${print(Number(ask("Sum? ")) / 3)}`);
  const texts = marked(
    mean((value) => Number(value.toPrecision(6))),
    [1, 10, 34, 15, 700, 20000],
  );

  it.each([
    ["right", "more digits", (value) => value.toFixed(6)],
    ["unsure", "two decimals", (value) => value.toFixed(2)],
    ["wrong", "a value that is slightly off", (value) => (value * 1.0001).toFixed(6)],
  ])("is %s with %s", (expected, _, print) => expect(verdict(texts, mean(print))).toBe(expected));
});

describe("a count below a numbered table", () => {
  const halving = (summary) => (ask, say) => {
    let [left, steps] = [Number(ask("Amount: ")), 0];
    while (left > 3) {
      left = Math.floor(left / 2);
      say(`${++steps} | ${left}`);
    }
    say(summary(steps));
  };
  const texts = marked(
    halving((steps) => `Done in ${steps} steps.`),
    [9, 20, 37, 70, 150, 333, 45, 18],
  );

  it.each([
    ["right", (steps) => `Steps: ${steps}`],
    ["wrong", (steps) => `Done in ${steps + 1} steps.`],
    ["wrong", () => "Done."],
  ])("is %s as %s", (expected, summary) => expect(verdict(texts, halving(summary))).toBe(expected));
});

describe("names with numbers", () => {
  const stocking = (show) => (ask, say) => {
    const names = ask("Items: ").split(" ");
    say(show(names.map((name) => [name, 3 * name.length])));
    say(`Total: ${3 * names.join("").length}`);
  };
  const inputs = ["ox kayak", "emu", "fig melon noon", "walrus ox", "kiwi", "zebra elk giraffe"];
  const texts = marked(
    stocking((all) => all.map((one) => one.join(" ")).join("\n")),
    inputs,
  );

  it("may all stand on one line", () =>
    expect(
      verdict(
        texts,
        stocking((all) => `{${all.map((one) => one.join("=")).join(", ")}}`),
      ),
    ).toBe("right"));
});

describe("an answer in another form, or at another moment", () => {
  const paying = (shown, isLate) => (ask, say) => {
    const due = 200 - Number(ask("Coins: "));
    if (!isLate) say(shown(due));
    const times = Number(ask("Times: "));
    if (isLate) say(shown(due));
    say(`Points: ${7 * times}`);
  };
  const inCents = (due) => `Insert ${due}c more.`;
  const texts = marked(
    paying(inCents),
    range(1, 9).map((n) => [15 * n, 20 + n]),
    { print: inCents },
  );

  it.each([
    ["in dollars", paying((due) => `Insert $${(due / 100).toFixed(2)} more.`)],
    ["after the next question", paying(inCents, true)],
  ])("is unsure %s", (_, program) => expect(verdict(texts, program)).toBe("unsure"));
  it("is wrong if it is both late and wrong", () =>
    expect(
      verdict(
        texts,
        paying((due) => inCents(due + 1), true),
      ),
    ).toBe("wrong"));
});

describe("two grids, one below the other", () => {
  const grids =
    ({ heading = () => "Doubled:", row = (cells) => cells.join(" "), echoes = false, factor = 3 } = {}) =>
    (ask, say) => {
      const [rows, columns, start] = ask("Size and start: ").split(" ").map(Number);
      const show = (times) => {
        for (const at of range(1, rows))
          say(
            row(
              range(1, columns).map((column) => times * (start + at * column)),
              at,
            ),
          );
      };
      if (echoes) show(1);
      say(heading(rows, columns));
      show(2);
      say("Tripled:");
      show(factor);
    };
  const texts = marked(grids(), ["1 1 5", "2 3 7", "3 2 11", "1 4 20", "4 1 9", "2 2 31", "3 3 14"], {
    print: "Doubled",
  });

  it.each([
    [
      "right",
      "their size in a heading",
      grids({ heading: (rows, columns) => `Times 2 (${rows} by ${columns}):` }),
    ],
    [
      "right",
      "numbered rows",
      grids({ heading: () => "Times 2:", row: (cells, at) => `Row ${at} : ${cells.join(" ")}` }),
    ],
    ["right", "another grid before them", grids({ echoes: true })],
    ["wrong", "a wrong second grid", grids({ factor: 4 })],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

it("checks the rows of a calendar", () => {
  const calendar = (breaksAt) => (ask, say) => {
    const [days, start] = ask("Days and start: ").split(" ").map(Number);
    say(
      range(1, days)
        .map((day) => `${day}${breaksAt(day, start) ? "\n" : " "}`)
        .join(""),
    );
  };
  const reference = calendar((day, start) => (day + start) % 7 === 0);
  const texts = marked(reference, ["28 0", "30 3", "31 5", "29 1"]);
  expect([
    verdict(texts, reference),
    verdict(
      texts,
      calendar((day) => day % 7 === 0),
    ),
  ]).toEqual(["right", "wrong"]);
});

describe("change in coins", () => {
  const changing =
    ({ isShort = (change) => change < 0, showsZeros = true } = {}) =>
    (ask, say) => {
      const change = Number(ask("Paid: ")) - 40;
      if (isShort(change)) return say(`Missing: ${-change}`);
      say(`Change: ${change}`);
      if (showsZeros || change >= 10) say(`Dimes: ${Math.floor(change / 10)}`);
      if (showsZeros || change % 10) say(`Pennies: ${change % 10}`);
    };
  const texts = marked(changing(), [3, 17, 25, 39, 40, 41, 47, 50, 60, 63, 70, 88, 95]);

  it.each([
    ["unsure", "no line for a coin that is not needed", changing({ showsZeros: false })],
    [
      "right",
      "exact payment in words",
      (ask, say) => changing()(ask, (line) => say(line.replace("Change: 0", "No change"))),
    ],
    ["wrong", "exact payment refused", changing({ isShort: (change) => change <= 0 })],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

describe("a receipt", () => {
  const receipt =
    ({
      sign = "-",
      order = (lines) => lines,
      line = (name, count, cost) => `${name} ${count} kg at $3 $${cost}`,
    } = {}) =>
    (ask, say) => {
      const [apples, pears] = [Number(ask("Apples: ")), Number(ask("Pears: "))];
      for (const one of order([line("Apples", apples, 13 * apples), line("Pears", pears, 17 * pears)]))
        say(one);
      say(`Discount: ${sign}$${apples + pears + 100}`);
    };
  const texts = marked(
    receipt(),
    range(1, 9).map((n) => [n, 20 - n]),
  );

  it.each([
    ["no minus before its discount", receipt({ sign: "" })],
    [
      "its items in another order",
      receipt({
        order: (lines) => lines.toReversed(),
        line: (name, count, cost) => `${name} x${count} = $${cost}`,
      }),
    ],
  ])("is right with %s", (_, program) => expect(verdict(texts, program)).toBe("right"));
});

describe("a count whose opposite is shown too", () => {
  const counting = (show) => (ask, say) => {
    const marks = ask("Marks: ").split(" ").map(Number);
    say(show(marks.filter((mark) => mark >= 50).length, marks.length));
  };
  const inputs = range(1, 12).map((n) =>
    range(1, 4 + (n % 5))
      .map((at) => 20 + ((at * n * 17) % 70))
      .join(" "),
  );
  const texts = marked(
    counting((passed, all) => `${passed} of ${all} students passed.`),
    inputs,
    { print: "students passed" },
  );

  it.each([
    ["right", (passed, all) => `Students: ${all}\nPassed: ${passed}\nFailed: ${all - passed}`],
    ["unsure", (passed, all) => `Students: ${all}\nPassed: ${all - passed}\nFailed: ${passed}`],
  ])("is %s as %s", (expected, show) => expect(verdict(texts, counting(show))).toBe(expected));
});
