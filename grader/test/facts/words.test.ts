import { describe, expect, it } from "vitest";
import { range } from "../../src/index.ts";
import { marked, verdict } from "./replay.ts";

describe("yes or no", () => {
  const isPrime = (number) => number > 1 && range(2, number - 1).every((one) => number % one !== 0);
  const saying =
    (yes, no, test = isPrime) =>
    (ask, say) => {
      const number = Number(ask("Prime or not prime? Give a number: "));
      say((test(number) ? yes : no).replace("#", number));
    };
  const reference = (ask, say) => {
    const number = Number(ask("Number: "));
    say(isPrime(number) ? `${number} is prime.` : `${number} is not prime.`);
  };
  const texts = marked(reference, [1, 2, 4, 7, 9, 13, 15, 25, 29, 30]);

  it("may be misspelt if it is a long word", () => {
    const print = (number) => (number > 9 ? "suspended" : "warning");
    const own = marked((ask, say) => say(print(ask("? "))), [1, 5, 10, 20], { print });
    expect(verdict(own, (ask, say) => say(ask() > 9 ? "You are suspended" : "A warnning"))).toBe("right");
  });

  it("has the outcome for its fact", () => expect(texts[2]).toBe("Number: [[4]]\n4 is {{= not prime}}.\n"));

  it.each([
    ["right", "# IS A PRIME NUMBER", "# isn't a prime number"],
    ["right", "Prime: true", "Prime: false"],
    ["right", "prime", "non-prime"],
    ["right", "Yes, # is prime", "No, # is not a prime"],
    ["wrong", "not prime", "prime"],
    ["wrong", "prime\nnot prime", "prime\nnot prime"],
    ["wrong", "Done", "Done"],
    ["unsure", "# is indivisible", "# has factors"],
  ])("is %s as %j and %j", (expected, yes, no) => expect(verdict(texts, saying(yes, no))).toBe(expected));

  it("is wrong in any words if it sorts the cases wrongly", () =>
    expect(
      verdict(
        texts,
        saying("indivisible", "has factors", (number) => number % 2 === 1),
      ),
    ).toBe("wrong"));

  it("takes the words that the author lists", () => {
    const listed = marked(reference, [2, 4, 7, 9, 13, 15], { words: { "not prime": ["composite"] } });
    expect([listed, texts].map((own) => verdict(own, saying("Prime", "Composite")))).toEqual([
      "right",
      "unsure",
    ]);
    expect(listed[1]).toContain("{{= not prime|composite}}");
  });
});

describe("a category, or a refusal", () => {
  const wind =
    (print, refusal = "Invalid speed", limit = 50) =>
    (ask, say) => {
      const speed = Number(ask("Speed: "));
      say(speed < 0 ? refusal : print(speed < 5 ? "calm" : speed < limit ? "breeze" : "gale"));
    };
  const reference = (ask, say) => {
    const speed = Number(ask("Speed: "));
    say(speed < 0 ? "Invalid speed" : `Category: ${speed < 5 ? "calm" : speed < 50 ? "breeze" : "gale"}`);
  };
  const texts = marked(reference, [-1, 0, 4, 5, 20, 49, 50, 90, -8]);

  it.each([
    [
      "right",
      "a legend",
      wind((kind) => `Kinds: calm, breeze, gale\nToday we have a ${kind.toUpperCase()}!`),
    ],
    ["right", "adverbs", wind((kind) => `It blows ${kind}ly`)],
    ["right", "a complaint of its own", wind((kind) => kind, "Negative speeds are not allowed")],
    ["wrong", "a boundary that is off by one", wind((kind) => kind, "Invalid", 51)],
    ["wrong", "a category after the refusal", wind((kind) => kind, "Invalid speed\ncalm")],
    ["wrong", "no refusal", wind((kind) => kind, "calm")],
    ["wrong", "every category", wind(() => "calm breeze gale")],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

describe("text that is worked out", () => {
  const reversed = (text) => [...text].reverse().join("");
  const asking = (print) => (ask, say) => say(print(ask("Word: ")));
  const reference = (ask, say) => say(`Backwards: ${reversed(ask("Word: "))}`);
  const texts = marked(reference, ["plum", "Zebra", "kayak", "fig", "Walrus", "onyx"]);

  it.each([
    ["right", (word) => `"${word}" turned round is "${reversed(word)}".`],
    ["wrong", (word) => `${word} -> ${reversed(word).toLowerCase()}`],
    ["wrong", (word) => `${word} -> ${reversed(word).slice(0, -1)}`],
    ["wrong", (word) => `You typed ${word}`],
  ])("is %s: %s", (expected, print) => expect(verdict(texts, asking(print))).toBe(expected));
});

describe("a picture under a menu", () => {
  const MENU = "1 - Triangle\n2 - Quit\nChoice: ";
  const drawing =
    (row, extra = 0) =>
    (ask, say) => {
      while (ask(MENU) === "1") {
        const size = Number(ask("Size: "));
        say("**** Your triangle ****");
        for (const at of range(1, size + extra)) say(row(at, size));
      }
    };
  const leaning = (cell) => (at, size) => " ".repeat(cell.length * (size - at)) + cell.repeat(at);
  const texts = marked(
    drawing(leaning("*")),
    range(2, 7).map((size) => [1, size]),
  );

  it("has only its rows for facts", () =>
    expect(texts[0].match(/{{= .*?}}/g)).toEqual(["{{= *}}", "{{= **}}"]));

  it.each([
    ["right", "wider cells", drawing(leaning("* "))],
    ["wrong", "no indentation", drawing((at) => "*".repeat(at))],
    ["wrong", "a row too few", drawing(leaning("*"), -1)],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

describe("a loop of commands", () => {
  const till =
    (print, isShort = (amount, balance) => amount > balance) =>
    (ask, say) => {
      let balance = 20;
      for (let line = ask(`Spend (you have ${balance})? `); line; line = ask("Spend? ")) {
        const isRefused = isShort(Number(line), balance);
        if (!isRefused) balance -= Number(line);
        say(isRefused ? "Insufficient funds" : print(balance));
      }
    };
  const reference = (ask, say) => {
    let balance = 20;
    for (let line = ask("Amount: "); line; line = ask("Amount: ")) {
      const isShort = Number(line) > balance;
      if (!isShort) balance -= Number(line);
      say(isShort ? "Insufficient funds" : `Balance: ${balance}`);
    }
  };
  const texts = marked(reference, [
    [5, ""],
    [20, 1, ""],
    [3, 30, 4, ""],
    [21, 8, 12, ""],
    [7, 7, 7, ""],
  ]);

  it.each([
    ["right", "its own words", till((balance) => `Done. ${balance} left`)],
    ["right", "a constant under the sample's label", till((balance) => `${balance} of 20 balance`)],
    ["wrong", "a boundary that is off by one", till(String, (amount, balance) => amount >= balance)],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

it("a text with digits in it is one fact", () => {
  const reference = (ask, say) =>
    say(`Login: ${ask("Name: ").slice(0, 3).toLowerCase()}${ask("Year: ") % 100}`);
  const texts = marked(reference, [
    ["Walrus", 1998],
    ["Oyster", 2012],
    ["Quartz", 2031],
  ]);
  expect(texts[0]).toContain('Login: {{= "wal98"}}');
  expect(verdict(texts, (ask, say) => say(`<${ask().slice(0, 3).toLowerCase()}${ask().slice(2)}>`))).toBe(
    "right",
  );
});

describe("an entry that is asked again", () => {
  const reference = (ask, say) => {
    let grams = Number(ask("Grams: "));
    for (; grams < 500; grams = Number(ask("Grams: "))) say("Invalid weight.");
    say(`${(grams / 28.35).toFixed(1)} ounces`);
  };
  const texts = marked(reference, [[500], [3, 900], [499, 80, 2500], [6000]]);
  const converting = (isShown) => (ask, say) => {
    for (let grams = 0; grams < 500; ) {
      grams = Number(ask("g? "));
      if (isShown(grams)) say(`= ${grams / 28.35} oz`);
    }
  };

  it("needs no message", () =>
    expect(
      verdict(
        texts,
        converting((grams) => grams >= 500),
      ),
    ).toBe("right"));
  it("must have no result", () =>
    expect(
      verdict(
        texts,
        converting(() => true),
      ),
    ).toBe("wrong"));
});

describe("listed words", () => {
  it("do not count where the sample has them with another outcome", () => {
    const reference = (ask, say) => say(["same day", "next day", "previous day"][ask("? ") % 3]);
    const texts = marked(reference, range(0, 8), { words: { same: ["that day", "today"] } });
    expect(verdict(texts, (ask, say) => say(["today", "the next day", "the previous day"][ask() % 3]))).toBe(
      "right",
    );
  });

  it("claim nothing by their denial where neither outcome need hold", () => {
    const desk = (print) => (ask, say) => say(print(Number(ask("? "))));
    const print = (count) => (count < 0 ? "Unknown" : count ? `Twice that: ${2 * count}` : "Empty");
    const texts = marked(desk(print), [-2, -1, 0, 3, 4, 9], { print, words: { empty: ["no students"] } });
    expect(
      verdict(
        texts,
        desk((count) => (count > 0 ? `${2 * count} students` : print(count))),
      ),
    ).toBe("right");
  });
});

describe("a hint for each guess", () => {
  const game = (hint, end) => (ask, say) => {
    let count = 0;
    for (let guess = 0; guess !== 42; count++) {
      guess = Number(ask("Guess: "));
      if (hint(guess)) say(hint(guess));
    }
    say(end(count));
  };
  const hint = (guess) => (guess < 42 ? "Too low" : guess > 42 ? "Too high" : "");
  const end = (count) => `Guesses: ${count}`;
  const texts = marked(game(hint, end), [[42], [1, 42], [50, 42], [60, 9, 41, 42]], {
    print: `${hint} ${end}`,
  });

  it.each([
    ["right", "a summary that names an outcome", game(hint, (count) => `${count} tries. Your high score!`)],
    ["wrong", "a hint for the right guess", game((guess) => (guess < 42 ? "Too low" : "Too high"), end)],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});

describe("branches that each have their own sentence and number", () => {
  const till = (print) => (ask, say) => say(print(ask("Paid: ") - 50));
  const print = (left) => (left >= 0 ? `Your change is ${left}` : `You still owe ${-left}`);
  const texts = marked(till(print), [10, 33, 49, 50, 57, 80, 99], { print });

  it.each([
    ["right", (left) => (left >= 0 ? `Here is ${left} back` : `Pay ${-left} more`)],
    ["right", (left) => `Change: ${Math.max(0, left)}\nOwed: ${Math.max(0, -left)}`],
    ["wrong", (left) => `Your change is ${Math.abs(left)}`],
    ["wrong", (left) => (left < 0 ? `Change ${-left}` : `You owe ${left}`)],
  ])("are %s: %s", (expected, own) => expect(verdict(texts, till(own))).toBe(expected));
});

describe("a small number in words", () => {
  const naming = (print) => (ask, say) => say(print(Math.ceil(ask("Month: ") / 3)));
  const print = (quarter) => `Quarter ${quarter}`;
  const texts = marked(naming(print), range(1, 12), { print });
  const ORDINALS = ["", "first", "second", "third", "fourth"];

  it.each([
    ["right", (quarter) => `It is in the ${ORDINALS[quarter]} quarter`],
    ["right", (quarter) => `Q ${["", "I", "II", "III", "IV"][quarter]}`],
    ["wrong", (quarter) => `The ${ORDINALS[5 - quarter]}`],
    ["wrong", () => ORDINALS.join(" ")],
  ])("is %s: %s", (expected, own) => expect(verdict(texts, naming(own))).toBe(expected));
});

it("with a single case, an outcome that may be only in a legend is unsure", () => {
  const texts = ["People: [[8]]\n{{= Group}} booking\n"];
  const saying = (answer) => (ask, say) => say(`${ask("? ")}\n5 or more are a group\n${answer}`);
  expect(["A group, then", "Standard booking"].map((answer) => verdict(texts, saying(answer)))).toEqual([
    "right",
    "unsure",
  ]);
});

it("typed lines that are shown again later are values, whatever words they have", () => {
  const listing = (print) => (ask, say) => {
    const chores = [];
    for (let line = ask("Chore: "); line; line = ask("Chore: ")) chores.push(line);
    say(print(chores.toSorted()));
  };
  const print = (chores) => chores.map((chore, at) => `${at + 1}: ${chore}`).join("\n");
  const inputs = [
    ["walk the dog"],
    ["wash dishes", "buy milk"],
    ["mop", "buy milk", "walk the dog"],
    ["buy milk", "mop"],
  ];
  const texts = marked(
    listing(print),
    inputs.map((lines) => [...lines, ""]),
    { print },
  );
  const prints = [(chores) => `To do: ${chores.join(", ")}`, (chores) => chores.toReversed().join(", ")];
  expect(prints.map((own) => verdict(texts, listing(own)))).toEqual(["right", "wrong"]);
});

describe("a menu that first appears after another question", () => {
  const account =
    (menu, { isShownOnce = false, fee = 0, fallsThrough = false } = {}) =>
    (ask, say) => {
      ask("Name: ");
      let balance = 100;
      if (isShownOnce) say(menu);
      for (let choice = ""; choice !== "3"; ) {
        choice = ask(`${isShownOnce ? "" : `${menu}\n`}Choice: `);
        if (choice === "1") balance += Number(ask("Amount: ")) - fee;
        if (choice === "1" || choice === "2") say(`Balance: ${balance}`);
        else if (choice !== "3") say("Invalid choice.");
        if (fallsThrough && choice === "1") say("Invalid choice.");
      }
    };
  const inputs = range(1, 9).map((n) => [
    "Ann",
    ...(n % 3 ? [] : [9]),
    1,
    7 * n,
    2,
    ...(n % 2 ? [1, 5] : []),
    3,
  ]);
  const MENU = "1. Deposit\n2. Show\n3. Quit";

  describe.each([MENU, "1) Deposit 2) Show 3) Quit"])("%j", (menu) => {
    const texts = marked(account(menu), inputs);
    it("has no facts", () => expect(texts[1].match(/{{= .*?}}/g)).toEqual(["{{= 114}}", "{{= 114}}"]));
    it.each([
      ["right", "it shown only once", account(MENU, { isShownOnce: true })],
      ["wrong", "an error message after a deposit", account(MENU, { fallsThrough: true })],
      ["wrong", "a wrong balance", account(MENU, { fee: 1 })],
    ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
  });

  it("leaves the numbers of ignored items out too", () => {
    const receipt = (ask, say) => {
      const price = Number(ask("Price: "));
      say(price > 4 ? `1. Coupon\nTotal: ${2 * price}` : `Total: ${2 * price}`);
    };
    expect(marked(receipt, range(1, 9), { ignore: ["Coupon"] })[8]).toContain("\n1. Coupon\nTotal: {{= 18}}");
  });
});

describe("a word at the end of each row", () => {
  const report =
    (row, { passMark = 50, refusal = "Cannot grade that.", heading = "" } = {}) =>
    (ask, say) => {
      const top = Number(ask("Top mark: "));
      if (top < 0) return say(refusal);
      say(heading);
      for (const mark of range(1, 2 + (top % 3)).map((nth) => top - ((nth * nth * 7) % 40)))
        say(row(mark, mark >= passMark));
    };
  const usual = (mark, passes) => `Mark ${mark} ${passes ? "passed" : "failed"}`;
  const texts = marked(report(usual), [-1, -5, ...range(55, 90)], { print: `${usual} "Cannot grade that."` });

  it.each([
    [
      "right",
      "it on a line of its own",
      report((mark, passes) => `${mark}\n${passes ? "Passed" : "Not passed"}`),
    ],
    ["right", "another error message", report(usual, { refusal: "Invalid mark" })],
    ["right", "a heading that names both", report(usual, { heading: "Mark  Passed/Failed" })],
    [
      "unsure",
      "yes and no",
      report((mark, passes) => `${mark} ${passes ? "Yes" : "No"}`, { heading: "Mark  Passed?" }),
    ],
    ["unsure", "words of its own", report((mark, passes) => `${mark}: ${passes ? "good" : "too low"}`)],
    [
      "unsure",
      "a word for only one of them",
      report((mark, passes) => `${mark}${passes ? "" : " (retake)"}`),
    ],
    ["unsure", "only the word for a fail", report((mark, passes) => `${mark}${passes ? "" : " failed"}`)],
    ["unsure", "a tick and a cross", report((mark, passes) => `${mark} ${passes ? "✓" : "✗"}`)],
    ["wrong", "another boundary", report(usual, { passMark: 51 })],
    ["wrong", "no such word", report((mark) => `Mark ${mark}`)],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));

  it("is no outcome if it names a kind of coin", () => {
    const change = (ask, say) => {
      const cents = Number(ask("Cents: "));
      if (cents >= 10) say(`${Math.floor(cents / 10)} dimes`);
      if (cents % 10) say(`${cents % 10} cents`);
    };
    expect(marked(change, range(1, 45))[22]).toContain("{{= 2}} dimes\n{{= 3}} cents");
  });
});

it("takes no row for a heading, although every run has it just once", () => {
  const fizzing = (both) => (ask, say) => {
    for (const n of range(1, Number(ask("Up to: "))))
      say(n % 15 === 0 ? both : n % 5 === 0 ? "Buzz" : n % 3 === 0 ? "Fizz" : n);
  };
  const texts = marked(fizzing("FizzBuzz"), range(16, 29), { print: "FizzBuzz" });
  expect(verdict(texts, fizzing("Fizz Buzz"))).toBe("right");
});

describe("AM and PM", () => {
  const clock =
    (halves, { noon = 12, isRemarkFirst = false } = {}) =>
    (ask, say) => {
      const start = Number(ask("Hour: "));
      const shown = (hour) => `${(hour + 1) % 12 || 12}:30 ${halves[Number((hour + 1) % 24 >= noon)]}`;
      say(`Starts at ${shown(start)}`);
      if (isRemarkFirst && start > 17) say("On the next day:");
      say(`Ends at ${shown(start + 5)}`);
      if (!isRemarkFirst && start > 17) say("That is the next day.");
    };
  const texts = marked(clock(["AM", "PM"]), range(0, 22), { print: '"AM PM"' });

  it.each([
    ["right", "full stops", clock(["a.m.", "p.m."])],
    ["right", "the last remark earlier", clock(["am", "pm"], { isRemarkFirst: true })],
    [
      "right",
      "one more time",
      (ask, say) =>
        clock(["AM", "PM"])((prompt) => {
          const hour = ask(prompt);
          say("The office opens at 8:15 AM");
          return hour;
        }, say),
    ],
    ["right", "the verb am", (ask, say) => clock(["AM", "PM"])(ask, (line) => say(`I am sure: ${line}`))],
    ["wrong", "noon in the morning", clock(["AM", "PM"], { noon: 13 })],
  ])("is %s with %s", (expected, _, program) => expect(verdict(texts, program)).toBe(expected));
});
