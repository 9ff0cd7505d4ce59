import { expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { build, talk, textsOf } from "../support/programs.ts";

/** For each language, a program that prints the value of each expression on a line. */
const PRINTING = {
  javascript: (draws) => `const crypto = require("node:crypto");
    ${draws.map((draw) => `console.log(String(${draw}));`).join("\n")}`,
  java: (draws) => `List<Integer> deck = new ArrayList<>(); for (int i = 0; i < 20; i++) deck.add(i);
    ${draws.map((draw) => `System.out.println(${draw});`).join("\n")}`,
  python: (draws) => `import datetime, os, random, secrets, time, uuid
from random import randint
${draws.map((draw) => `print(${draw})`).join("\n")}`,
};

const UNSEEDED = {
  javascript: [
    "Math.random()",
    "crypto.randomInt(1e9)",
    "crypto.randomInt(5, 1e9)",
    'crypto.randomBytes(8).toString("hex")',
    "globalThis.crypto.getRandomValues(new Uint32Array(2))",
    "Date.now()",
    "new Date().toISOString()",
    "process.hrtime.bigint()",
    "performance.now()",
    'require("perf_hooks").performance.now()',
  ],
  java: [
    "Math.random()",
    "new Random().nextLong()",
    "new Random().nextInt(1, 1000000000)",
    "new Random().ints(3).boxed().toList()",
    "new SecureRandom().nextLong()",
    "new SplittableRandom().nextLong()",
    "ThreadLocalRandom.current().nextInt(1, 1000000000)",
    "java.util.random.RandomGenerator.getDefault().nextLong()",
    "java.util.stream.DoubleStream.generate(Math::random).limit(2).sum()",
    "((Callable<Object>) () -> { Collections.shuffle(deck); return deck; }).call()",
    "new Random(System.currentTimeMillis()).nextLong()",
    "new Random(System.nanoTime()).nextLong()",
    "new Date().getTime()",
    "LocalTime.now()",
    "Instant.now()",
    "Calendar.getInstance().getTimeInMillis()",
  ],
  python: [
    "random.random()",
    "randint(1, 10**9)",
    "random.choices(range(99), k=9)",
    "random.sample(range(99), 9)",
    "random.Random().random()",
    "random.SystemRandom().random()",
    "secrets.randbelow(10**9)",
    "os.urandom(8)",
    "uuid.uuid4()",
    "random.seed() or random.random()",
    "random.seed(time.time()) or random.random()",
    "time.time_ns()",
    "tuple(time.localtime())",
    "datetime.datetime.now()",
    "datetime.datetime.today()",
  ],
};

const SEEDED_BY_THE_PROGRAM = {
  java: ["new Random(42).nextInt()", "-1170105035\n"],
  python: ["random.seed(42) or random.random()", "0.6394267984578837\n"],
};

for (const [language, draws] of Object.entries(UNSEEDED)) {
  itWith(language)(
    `${language}: each source of chance repeats with the seed, and changes with it`,
    async () => {
      const program = await build(language, PRINTING[language](draws));
      const drawn = async (seed) =>
        textsOf(await talk(program, [], seed))[0]
          .trimEnd()
          .split("\n");
      const [first, again, other] = [await drawn(1), await drawn(1), await drawn(2)];
      expect(first, first[0]).toHaveLength(draws.length);
      expect(draws.filter((_, index) => first[index] !== again[index])).toEqual([]);
      expect(draws.filter((_, index) => first[index] === other[index])).toEqual([]);
    },
  );
}

for (const [language, [draw, value]] of Object.entries(SEEDED_BY_THE_PROGRAM)) {
  itWith(language)(`${language}: ${draw} is left alone`, async () => {
    expect(textsOf(await talk(await build(language, PRINTING[language]([draw]))))).toEqual([value]);
  });
}
