// Each stand-in against the real thing, on whichever Python and JDK come first on the PATH.
import { describe, expect, it } from "vitest";
import { itWith } from "../support/needs.ts";
import { build, talk, textsOf } from "../support/programs.ts";

const DATE = "2001-02-03";
const printedBy = async (language, code, { inputs = [], seed = 1, date = DATE } = {}) =>
  textsOf(await talk({ ...(await build(language, code)), date }, inputs, seed)).join("");

describe("Python", () => {
  itWith("python")(
    "every replaced function takes all that the real one takes, and binds as it does",
    async () => {
      // A second interpreter, without the shim, describes the real ones.
      const describing = `
import builtins, datetime, getpass, inspect, io, os, random, subprocess, termios, time
OWNERS = [builtins, getpass, io, os, random, random.Random, subprocess, termios, time, datetime.date, datetime.datetime]
def functions():
    for owner in OWNERS:
        for name in dir(owner):
            if callable(getattr(owner, name, None)) and not inspect.isclass(getattr(owner, name)):
                yield f"{owner.__name__}.{name}", getattr(owner, name)
def binds(function):
    return hasattr(type(function), "__get__") and not inspect.ismethod(function)
def parameters(function):
    try:
        return [(p.name, p.kind.name, p.default is not p.empty) for p in inspect.signature(function).parameters.values()]
    except (ValueError, TypeError, AttributeError):
        return None
def describe():
    return {name: (binds(function), parameters(function)) for name, function in functions()}`;
      const code = `${describing}
import sys
script = ${JSON.stringify(describing)} + "\\nprint(describe())"
real = eval(subprocess.check_output([sys.executable, "-S", "-c", script]))
ours, replaced = dict(functions()), 0
for name, (is_bound, wanted) in real.items():
    call = getattr(ours[name], "stand_in", ours[name])
    if "labgrade_shim" not in (getattr(call, "__module__", None) or ""):
        continue
    replaced += 1
    if binds(ours[name]) != is_bound:
        print(name, "binds differently")
    for kinds in (("POSITIONAL_ONLY",), ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")):
        for with_optional in (False, True):
            given = [(n, kind) for n, kind, optional in wanted or [] if "VAR" not in kind and (with_optional or not optional)]
            try:
                if wanted is not None:
                    inspect.signature(call).bind(*[0 for _, k in given if k in kinds], **{n: 0 for n, k in given if k not in kinds})
            except TypeError as error:
                print(name, error)
print(replaced > 25)`;
      expect(await printedBy("python", code)).toBe("True\n");
    },
  );

  itWith("python")("they can be used as the real ones can", async () => {
    const code = `import asyncio, copy, getpass, logging, os, pickle, sys, time
from datetime import date, datetime
logging.basicConfig(format="%(asctime).4s %(message)s"); logging.warning("logs")
print(repr(datetime(2020, 1, 2)), type(datetime.min) is datetime, pickle.loads(pickle.dumps(datetime.now())).year)
for bad in (-1, "1"):
    try: time.sleep(bad)
    except Exception as error: print(type(error).__name__)
async def say(delay): await asyncio.sleep(delay=delay); print(delay)
async def both(): await asyncio.gather(say(60), say(30))
asyncio.run(both())
print(getpass.getuser(), time.sleep.__name__, getpass.getpass(prompt="? ", stream=sys.stderr, echo_char="*"))
exit()`;
    expect(await printedBy("python", code, { inputs: ["secret"] })).toBe(
      "2001 logs\ndatetime.datetime(2020, 1, 2, 0, 0) True 2001\nValueError\nTypeError\n30\n60\n? \nstudent sleep secret\n",
    );
  });
});

describe("Java", () => {
  itWith("java")("every replaced class has the real one's constructors and methods", async () => {
    const code = `
      for (String name : "io.Console util.SplittableRandom util.concurrent.ThreadLocalRandom util.Random security.SecureRandom util.Date util.GregorianCalendar".split(" ")) {
        Class<?> real = Class.forName("java." + name), ours = Class.forName("labgrade." + real.getSimpleName());
        java.util.function.Function<Class<?>, Set<String>> membersOf = type -> {
          Set<String> members = new TreeSet<>();
          for (var one : type.getConstructors()) members.add(Arrays.toString(one.getParameterTypes()));
          for (var one : type.getMethods())
            members.add(one.getModifiers() / 8 % 2 + " " + one.getReturnType().getSimpleName() + " " + one.getName() + Arrays.toString(one.getParameterTypes()));
          return members;
        };
        Set<String> missing = membersOf.apply(real);
        missing.removeAll(membersOf.apply(ours));
        System.out.print(missing);
      }`;
    expect(await printedBy("java", code)).toBe("[]".repeat(7));
  });

  /** A call of each public static method or constructor that reflection finds, by its name, in these classes. */
  async function callsOf(classes, names) {
    const code = `for (String name : "${classes}".split(" ")) {
        Class<?> type = Class.forName("java." + name);
        List<java.lang.reflect.Executable> all = new ArrayList<>(List.of(type.getConstructors()));
        for (var one : type.getDeclaredMethods()) if ((one.getModifiers() & 9) == 9) all.add(one);
        for (var one : all) {
          String call = one.getName().equals(type.getName()) ? "new" : one.getName();
          if (call.matches("${names}")) System.out.println(type.getCanonicalName() + " " + call + " " + String.join(" ", Arrays.stream(one.getParameterTypes()).map(Class::getSimpleName).toList()));
        }
      }`;
    return (await printedBy("java", code))
      .trim()
      .split("\n")
      .map((line) => line.trim().split(" "));
  }
  const written = ([type, name, ...parameters], values) =>
    `${name === "new" ? `new ${type}` : `${type}.${name}`}(${parameters.map((one) => values[one]).join()})`;

  itWith("java")("every way to ask for the time gives the lab's date", async () => {
    const values = { ZoneId: "ZoneOffset.UTC", TimeZone: "TimeZone.getDefault()", Locale: "Locale.US" };
    const classes = [
      ..."Instant LocalDate LocalDateTime OffsetDateTime Year YearMonth ZonedDateTime Clock InstantSource"
        .split(" ")
        .map((name) => `time.${name}`),
      "util.Date util.Calendar util.GregorianCalendar",
    ];
    const calls = (await callsOf(classes.join(" "), "now|new|getInstance|system.*"))
      .filter(([, , ...parameters]) => parameters.every((one) => one in values))
      .map((call) => written(call, values));
    const lines = calls.map(
      (call) =>
        `{ Object it = ${call}; System.out.println(it instanceof InstantSource s ? s.instant() : it instanceof Calendar c ? c.getTime() : it); }`,
    );
    const printed = (await printedBy("java", lines.join("\n"))).trim().split("\n");
    expect(calls.length).toBeGreaterThan(20);
    expect(calls.filter((_, index) => !/\b2001(?:-|$)/.test(printed[index]))).toEqual([]);
  });

  itWith("java")(
    "every way to make a generator follows the seed, and so does the order of Set.of",
    async () => {
      const kinds = ["", "$Streamable", "$Splittable", "$Jumpable", "$Leapable"];
      const classes = [
        "util.Random util.SplittableRandom util.concurrent.ThreadLocalRandom security.SecureRandom",
        ...kinds.map((kind) => `util.random.RandomGenerator${kind && `${kind}Generator`}`),
      ];
      const algorithm = (type) =>
        /Secure/.test(type) ? "DRBG" : /Jump|Leap/.test(type) ? "Xoshiro256PlusPlus" : "L64X128MixRandom";
      const parameters = "DrbgParameters.instantiation(128, DrbgParameters.Capability.NONE, null)";
      const calls = (await callsOf(classes.join(" "), "new|of|current|get(Default|Instance.*)"))
        .filter(([, , ...types]) => !types.includes("long"))
        .map((call) => {
          const [type, , ...types] = call;
          const values = {
            "byte[]": "new byte[1]",
            Provider: 'Security.getProvider("SUN")',
            SecureRandomParameters: parameters,
          };
          const named = types.map((one, index) =>
            one === "String" ? `"${index === 0 ? algorithm(type) : "SUN"}"` : values[one],
          );
          return `${written([type, call[1], ...named.keys()], named)}.nextLong()`;
        });
      const others = [
        "java.util.random.RandomGeneratorFactory.getDefault().create().nextLong()",
        "((java.util.function.Supplier<Random>) Random::new).get().nextLong()",
        "new Random() {}.nextLong()",
        "UUID.randomUUID()",
        "java.util.stream.IntStream.range(0, 500).boxed().collect(java.util.stream.Collectors.toUnmodifiableSet())",
        "Map.copyOf(java.util.stream.IntStream.range(0, 500).boxed().collect(java.util.stream.Collectors.toMap(n -> n, n -> n)))",
      ];
      const all = [...calls, ...others];
      const uses = 'javax.crypto.KeyGenerator.getInstance("AES").init(new SecureRandom());';
      const program = await build(
        "java",
        all.map((call) => `System.out.println(${call});`).join("\n") + uses,
      );
      const runs = [];
      for (const seed of [2, 1, 1, 1, 1, 1, 1])
        runs.push(textsOf(await talk(program, [], seed))[0].split("\n"));
      const [other, first] = runs;
      expect(calls.length).toBeGreaterThan(15);
      expect(all.filter((_, index) => first[index] === other[index])).toEqual([]);
      expect(all.filter((_, index) => runs.slice(2).some((run) => run[index] !== first[index]))).toEqual([]);
    },
  );

  itWith("java")("a pause still throws as the real one does", async () => {
    const code = `try { Thread.sleep(-1); } catch (IllegalArgumentException e) { System.out.println("negative"); }
      Thread.currentThread().interrupt();
      try { Thread.sleep(9000); } catch (InterruptedException e) { System.out.println("interrupted"); }`;
    expect(await printedBy("java", code)).toBe("negative\ninterrupted\n");
  });
});

describe("the date is the same in every call, however many turns have passed", () => {
  const TURNS = 700;
  const PROGRAMS = {
    javascript: `const ask = require("prompt-sync")(); for (let turn = 0; turn < ${TURNS}; turn++) ask();
      const days = [new Date(), new Date(Date.now()), new Date(Date()), new Date(new Intl.DateTimeFormat("en-US").format())];
      console.log(...new Set(days.map((day) => day.toISOString().slice(0, 10))));`,
    python: `import time, datetime as d
for turn in range(${TURNS}): input()
days = [d.date.today(), d.datetime.now(), d.datetime.today(), d.datetime.utcnow(), time.strftime("%Y-%m-%d")]
days += [d.datetime.strptime(text, "%a %b %d %H:%M:%S %Y") for text in (time.ctime(), time.asctime())]
print(*{str(day)[:10] for day in days})`,
    java: `Scanner in = new Scanner(System.in); for (int turn = 0; turn < ${TURNS}; turn++) in.nextLine();
      System.out.println(String.join(" ", new TreeSet<>(List.of(LocalDate.now().toString(), Instant.now().toString().substring(0, 10), String.format("%tF", new Date())))));`,
  };
  for (const [language, code] of Object.entries(PROGRAMS)) {
    itWith(language)(language, async () => {
      const program = await build(language, code);
      const dayOn = async (date) =>
        textsOf(await talk({ ...program, date }, Array(TURNS).fill("")))
          .join("")
          .trim();
      const today = () => new Date().toLocaleDateString("sv");
      expect(await dayOn(DATE)).toBe(DATE);
      const [before, shown, after] = [today(), await dayOn(undefined), today()];
      expect([before, after]).toContain(shown);
    });
  }
});

it("Node's clock and timers have all the members of the real ones", async () => {
  const code = `const { setTimeout: pause } = require("timers/promises");
    performance.mark("start");
    console.log(new Date().constructor === Date, typeof performance.measure("all", "start").duration);
    setTimeout(() => console.log("closed"), 10).close();
    pause(9000, 0, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));`;
  expect(await printedBy("javascript", code)).toBe("true number\nAbortError\n");
});
