import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Reply } from "../../src/checks/rules/reply.ts";
import { compare } from "../../src/checks/transcript/compare.ts";
import { caseOf, judgeTranscript } from "../../src/checks/transcript/judge.ts";
import { parseTranscript } from "../../src/course/transcript.ts";

const SEEDED = { seed: 2024, numRuns: 300 };
const LEVELS = ["exact", "normal", "loose"];

function differenceOf(transcript, text, strictness = "normal") {
  const reply = new Reply([{ text, raw: text, echoed: false, state: "finished" }], 0);
  const { steps } = parseTranscript(transcript, "case.txt");
  return compare(steps, [reply], { strictness, ignoreCase: false })?.finding;
}
const levelsPassed = (transcript, text) => LEVELS.filter((level) => !differenceOf(transcript, text, level));

describe("holes and escapes, at every strictness", () => {
  it.each([
    ["n = {{integer}}.", ["n = 12.", "n = -3."], ["n = 1.5.", "n = .", "n = x."]],
    ["{{number}} kg", ["2 kg", "-1124.55 kg", "1e-7 kg"], ["kg", "1.2.3 kg", "NaN kg"]],
    ["{{number}}", ["1,234.50", ".5", "+3"], ["1,2", "1,2345"]],
    ["{{integer}},{{integer}}", ["100,200", "1,000,5"], ["100"]],
    ["{{text}}2.10", ["Total: $2.10", "x-2.10"], ["Total: $92.10", "Total: -2.10", "is -$2.10", "$1,002.10"]],
    ["Sum 5{{text}}", ["Sum 5.", "Sum 5, yes"], ["Sum 55", "Sum 5.5", "Sum 5,000"]],
    ["{{word}},{{word}}", ["100,200"], ["100"]],
    ["Cafe\u0301", ["Café"], ["Cafe"]],
    ["{{integer}}{{integer}}", ["1-2"], ["12"]],
    ["a {{word}} b", ["a x-1 b"], ["a b", "a x y b"]],
    ["say {{text}}!", ["say a b!", "say !!"], ["say !", "say a\nb!"]],
    ["{{Yes!|No.}}", ["Yes!", "No."], ["Yes", "Yes!No.", ""]],
    ["yard{{s|}} left", ["yard left", "yards left"], ["yardss left"]],
    ["{{#|*}}", ["#", "*"], ["", "+"]],
    ["{{a\\|b|\\}\\}}}", ["a|b", "}}"], ["a"]],
    ["a\n{{lines}}\nz", ["a\nz", "a\nb\nz\nc\nz"], ["a\nbz", "a\nz\nb", "z"]],
    ["a\n{{ Lines }}\nz", ["a\nz", "a\nb\nz"], ["a\nb"]],
    ["a\n{{stop}}", ["a", "a\nb"], ["a b", "b\na"]],
    ["\\{{text}} \\[[1]]", ["{{text}} [[1]]"], ["any [[1]]"]],
    ["C:\\dir\\\\{{word}}", ["C:\\dir\\x"], ["C:\\dir\\"]],
    ["(a+)* $1.", ["(a+)* $1."], ["aa $1.", "(a+)* $1x"]],
  ])("%j", (transcript, right, wrong) => {
    for (const text of right) expect(levelsPassed(transcript, text), text).toEqual(LEVELS);
    for (const text of wrong) expect(levelsPassed(transcript, text), text).toEqual([]);
  });
});

describe("strictness", () => {
  it.each([
    ["no last line end", "One two\nthree", LEVELS],
    ["wider space", "One \t two\nthree\n", ["normal", "loose"]],
    ["space around a line", " One two \nthree\n", ["normal", "loose"]],
    ["blank lines", "\nOne two\n\nthree\n\n", ["normal", "loose"]],
    ["other letter case", "ONE two\nThree\n", ["loose"]],
    ["no space", "Onetwo\nthree\n", []],
    ["joined lines", "One two three\n", []],
    ["a split line", "One\ntwo\nthree\n", []],
  ])("%s", (_, text, levels) => expect(levelsPassed("One two\nthree\n", text)).toEqual(levels));
});

describe("layout", () => {
  it.each([
    ["spaces at the ends of lines", "  *  \n *** \n \n* 1 *\n", true],
    ["empty lines around it", "\n\n  *\n ***\n\n* 1 *\n\n\n", true],
    ["no last line end", "  *\n ***\n\n* 1 *", true],
    ["no indentation", "*\n***\n\n* 1 *\n", false],
    ["more indentation", "   *\n  ***\n\n * 1 *\n", false],
    ["a wider gap", "  *\n ***\n\n*  1 *\n", false],
    ["an empty line less", "  *\n ***\n* 1 *\n", false],
    ["an empty line more", "  *\n\n ***\n\n* 1 *\n", false],
  ])("%s", (_, text, passes) =>
    expect(!differenceOf("  * \n ***\n\n* {{integer}} *\n", text, "layout")).toBe(passes),
  );

  it.each([
    [["Size: ", "  *\n"], true],
    [["Size:\n", "\n  * \n"], true],
    [["Size: ", " *\n"], false],
    [["Size: ", "   *\n"], false],
  ])("after a prompt, in %j", (texts, passes) => {
    const turns = texts.map((text, index) => ({ text, state: index === 0 ? "asking" : "finished" }));
    for (const batch of [false, true]) {
      const failure = judgeTranscript(
        parseTranscript("Size: [[3]]\n  *\n", "a.txt"),
        { turns },
        { strictness: "layout", batch },
        {},
      );
      expect(!failure).toBe(passes);
    }
  });
});

describe("loose frees prompts, and nothing else", () => {
  /** In `output`, each | is a wait for input. */
  async function passes(transcript, output, batch) {
    const [first, ...rest] = output.split("|").map((text, index, all) => ({
      text,
      raw: text,
      state: index < all.length - 1 ? "asking" : "finished",
    }));
    const parsed = parseTranscript(transcript, "case.txt");
    const { inputs } = caseOf(parsed, batch);
    const turns = [
      first,
      ...rest.slice(0, inputs.length).map((turn, index) => ({ ...turn, input: inputs[index] })),
    ];
    return !judgeTranscript(
      parsed,
      { turns, files: [] },
      { strictness: "loose", batch },
      { files: [], limits: {} },
    );
  }
  const judges = (modes) => async (transcript, right, wrong) => {
    for (const batch of modes)
      for (const output of [...right, ...wrong])
        expect(await passes(transcript, output, batch), `${output}, batch: ${batch}`).toBe(
          right.includes(output),
        );
  };

  it.each([
    [
      "[[7]]\nprime",
      ["|prime\n", "n? |prime\n", "A number\n|prime\n", "n>|prime"],
      ["|not prime\n", "|composite\nprime\n", "n? |not prime\n", "|composite\n|prime\n", "|not: prime\n"],
    ],
    [
      "[[7]]\nvalid\n[[8]]\nvalid",
      ["|valid\n|valid\n", "n |valid\nn |valid\n"],
      ["|invalid\n|invalid\n", "||invalid\ninvalid\n", "|||invalid\ninvalid\n", "n? |valid\nn? |invalid\n"],
    ],
    [
      "A: [[7]]\n2 3",
      ["|2 3\n", "Size = |2 3\n"],
      ["|1 2 3\n", "A: |1 2 3\n", "||A: 1 2 3\n", "||1 = 2 3\n"],
    ],
    [
      "[[7]]\n[[8]]\n15",
      ["a? |b? |15\n", "First\n|Second\n|15\n"],
      ["||0 1 14 15\n", "||13\n14\n15\n", "|7\n|15\n", "a? |7 |15\n"],
    ],
    ["Input is valid.\n[[3]]", ["Input is valid.\nn? |"], ["Input is invalid.\n|", "n? |"]],
    ["Input valid\n[[3]]", ["Input valid\n|"], ["Input invalid\n|", "|"]],
    ["Input age\n[[3]]", ["Input age\n|", "How old? |", "Enter your age\n|"], []],
    ["Type: even\n[[3]]", ["Type: even\n|"], ["Type: odd\n|"]],
    ["Type: even\n{{stop}}", ["Type: even\n|"], ["Type: odd\n|"]],
    ["Type A\n{{stop}}", ["Type A\n|"], ["Type B\n|"]],
    ["Type: even\n{{end of input}}", ["Type: even\n|"], ["Type: odd\n|", "Type: odd\n"]],
    ["Please pay 40\n[[3]]", ["Please pay 40\n|"], ["Please pay 99\n|"]],
    ["<1, 2>\n[[3]]", ["<1, 2>\n> |"], ["<9, 9>\n|"]],
    [
      "Total is 4. Again? [[n]]",
      ["Total is 4. More? |", "Total is 4.\nMore? |", "Total is 4.\n|"],
      ["Total is 5. Again? |", "Total is 4.5 Again? |", "Again? |"],
    ],
    ["Total: 4, again? [[n]]", ["Total: 4, more? |"], ["Total: 5, again? |"]],
    ["It is even. Again?\n[[n]]", ["It is even. More? |"], ["It is odd. Again?\n|"]],
    ["It is even. Again?\n{{stop}}", ["It is even. More? |"], ["It is odd. Again? |"]],
    ["{{Yes!|No.}} Again? [[n]]", ["No. More? |"], ["Maybe. Again? |"]],
  ])("%j", judges([false, true]));

  it.each([
    "Please enter a number from 1 to 10.\n",
    "Enter a number. Zero stops.\n",
    "Type your age\n",
    "calc>\n",
    "Welcome! Your age: ",
    "1. Max. no. of items: ",
    "Guess 1: ",
    "What is 3 times 4? ",
  ])("the prompt %j", (prompt) =>
    judges([false, true])(`${prompt}[[3]]\n6`, ["n? |6\n", "Number\n|6\n", "|6\n"], ["n? |16\n"]),
  );

  it.each([
    ["[[1]]\n[[2]]\n3", ["n? |n? |n? |3\n", "Next\n|Next\n|Next\n|3\n"], ["n? |n? |n? |2 3\n"]],
    [
      "n: [[7]]\nodd\nn: [[8]]\neven",
      ["a = |b = |odd\neven\n", "|||a: odd\nb: even\n"],
      ["a = |b = |not odd\neven\n"],
    ],
    ["[[1]]\n[[2]]\n1 2", ["Numbers: |1 |2 |\n"], ["Numbers: |0 1 |2 |\n"]],
  ])("in a batch lab, at any moment: %j", judges([true]));
});

describe("the message tells apart what looks the same", () => {
  const long = "word ".repeat(40);
  it.each([
    ["a b", "a\tb", "exact", 'In the line "a b", expected "·", but your program printed "→".'],
    ["a\nb", "a \nb", "exact", 'expected "↵", but your program printed "·".'],
    ["a\nb", "a\n\nb", "exact", 'printed an empty line where it should print "b".'],
    ["a", "a  ", "exact", 'printed more than it should: "··"'],
    ["ab", "a\u200bb", "normal", 'expected "ab", but your program printed "a<U+200B>b".'],
    [`${long}left`, `${long}right`, "normal", 'expected "left", but your program printed "right".'],
  ])("case %#", (transcript, text, strictness, message) =>
    expect(differenceOf(transcript, text, strictness).message).toContain(message),
  );
});

describe("properties", () => {
  const word = fc.stringMatching(/^[a-zA-Z0-9.*(|é-]{1,6}$/);
  const page = fc.array(fc.array(word, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 });
  const written = (lines, space = " ", end = "\n") => lines.map((line) => line.join(space) + end).join("");
  const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);

  it("a text matches itself", () =>
    holds(page, (lines) => levelsPassed(written(lines), written(lines)).length === LEVELS.length));

  it("the width of white space and blank lines do not count", () =>
    holds(
      page,
      fc.stringMatching(/^[ \t]{1,3}$/),
      fc.stringMatching(/^ ?\n[ \n]{0,3}$/),
      (lines, space, end) => !differenceOf(written(lines), written(lines, space, end)),
    ));

  it("a hole in place of a word still matches", () =>
    holds(page, fc.gen(), (lines, pick) => {
      const holed = lines.map((line) =>
        line.map((text) => pick(fc.constantFrom, text, "{{word}}", "{{text}}")),
      );
      return levelsPassed(written(holed), written(lines)).length === LEVELS.length;
    }));

  it("a changed word is marked where it stands", () =>
    holds(page, fc.nat(), fc.nat(), fc.constantFrom(...LEVELS), (lines, down, across, level) => {
      const row = down % lines.length;
      const changed = lines.with(row, lines[row].with(across % lines[row].length, "@@"));
      const { number, printed, mark } = differenceOf(written(lines), written(changed), level).dialogue.find(
        (line) => line.mark,
      );
      expect([number, printed.slice(mark.column, mark.column + mark.length)]).toEqual([row + 1, "@@"]);
    }));

  it("what passes one level passes the looser ones", () => {
    const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
    const holes = ["{{integer}}", "{{word}}", "{{a|}}", "\n{{lines}}\n"];
    fc.assert(
      fc.property(
        textOf("a", "1", " ", "\n", ...holes),
        textOf("a", "A", "1", " ", "\n"),
        (expected, text) => {
          const passed = levelsPassed(`>${expected}`, `>${text}`);
          expect(passed).toEqual(LEVELS.slice(LEVELS.length - passed.length));
        },
      ),
      { ...SEEDED, numRuns: 5000 },
    );
  });

  it("many wide holes do not make a mismatch run for ever", () => {
    expect(differenceOf(`${"{{text}}a".repeat(40)}b`, "a".repeat(5000)).message).toContain("Expected");
  });
});

it.each([
  ["❤", "❤\ufe0f", "<U+FE0F>"],
  ["❤\ufe0f", "❤", "<U+FE0F>"],
  ["a cat", "a c\u0430t", '"\u0430" (U+0430) in place of "a" (U+0061)'],
  ["It's", "It’s", "(U+2019)"],
])("names the unseen difference between %j and %j", (transcript, text, named) => {
  expect(differenceOf(transcript, text).message).toContain(named);
});
