import { describe, expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { textsOf } from "../support/programs.ts";
import { playerOf } from "./support.ts";

const inC = (read) =>
  `char a[20], b[20]; printf("a? "); ${read("a")}; printf("b? "); ${read("b")}; printf("%s+%s\\n", a, b);`;
const inCpp = (before, read) =>
  `${before} std::string a, b; std::cout << "a? "; ${read("a")}; std::cout << "b? "; ${read("b")}; std::cout << a << "+" << b << "\\n";`;

const READING = {
  c: {
    scanf: inC((to) => `scanf("%s", ${to})`),
    "a format that ends in white space": inC((to) => `scanf("%s\\n", ${to})`),
    fgets: inC((to) => `strtok(fgets(${to}, 20, stdin), "\\n")`),
    gets: inC((to) => `gets(${to})`),
    getchar: inC((to) => `${to}[0] = getchar(); ${to}[1] = 0; getchar()`),
    read: inC((to) => `${to}[read(0, ${to}, 20) - 1] = 0`),
    "fflush(stdin)": inC((to) => `scanf("%c", ${to}); ${to}[1] = 0; fflush(stdin)`),
    "/dev/stdin": inC((to) => `fscanf(fopen("/dev/stdin", "r"), "%s", ${to})`),
  },
  cpp: {
    cin: inCpp("", (to) => `std::cin >> ${to}`),
    "cin, untied from stdio": inCpp(
      "std::ios::sync_with_stdio(false); std::cin.tie(nullptr);",
      (to) => `std::getline(std::cin, ${to})`,
    ),
    "peek and unget": inCpp(
      "",
      (to) => `std::cin.peek(); std::cin.get(); std::cin.unget(); std::cin >> ${to}; std::cin.ignore()`,
    ),
  },
};

const RANDOM = {
  c: {
    "srand(time(NULL))": 'srand(time(NULL)); printf("%d", rand());',
    "srand(clock())": 'srand(clock()); printf("%d", rand());',
    timespec_get: 'struct timespec now; timespec_get(&now, TIME_UTC); printf("%ld", now.tv_nsec);',
  },
  cpp: {
    random_device: "std::cout << std::random_device{}();",
    system_clock: "std::cout << std::chrono::system_clock::now().time_since_epoch().count();",
  },
};

const play = {
  c: playerOf("c", {
    ...READING.c,
    ...RANDOM.c,
    unseeded: 'printf("%d", rand());',
    feof: 'int n, sum = 0; while (!feof(stdin)) { scanf("%d\\n", &n); sum += n; } printf("%d", sum);',
    "skips later": 'int n; char line[9]; scanf("%d ", &n); fgets(line, 9, stdin); printf("<%s>", line);',
    termios: `struct termios settings; tcgetattr(fileno(stdin), &settings); settings.c_lflag &= ~ECHO;
      tcsetattr(0, TCSANOW, &settings); getchar();`,
    pauses: `time_t start = time(NULL); sleep(100); Sleep(100000); system("pause"); printf("%d", time(NULL) - start >= 200);`,
    clear: 'printf("gone"); system("clear");',
    getch: 'printf("Bye"); getch();',
    status: 'fprintf(stderr, "no: "); printf("%.0f", sqrt(getpagesize() ? 9 : 4)); exit(3);',
    char: 'char key; int count = 0; while ((key = getchar()) != EOF) count++; printf("%d", count);',
  }),
  cpp: playerOf("cpp", {
    ...READING.cpp,
    ...RANDOM.cpp,
    pauses:
      'std::this_thread::sleep_for(std::chrono::hours(1)); std::cout << "a"; printf("b"); std::cout << "c";',
  }),
};

for (const language of ["c", "cpp"]) {
  describe(language, () => {
    for (const name of Object.keys(READING[language])) {
      itWith(language)(`takes turns through ${name}`, async () => {
        expect(textsOf(await play[language](name, ["x", "y"]))).toEqual(["a? ", "b? ", "x+y\n"]);
      });
    }
    for (const name of Object.keys(RANDOM[language])) {
      itWith(language)(`${name} repeats with the seed, and changes with it`, async () => {
        const [first, again, other] = await Promise.all(
          [1, 1, 2].map(async (seed) => textsOf(await play[language](name, [], seed))),
        );
        expect(first).toEqual([expect.stringMatching(/^\d+$/)]);
        expect(again).toEqual(first);
        expect(other).not.toEqual(first);
      });
    }
  });
}

const it = itWith("c");
const printed = async (...args) => textsOf(await play.c(...args)).join("");

it("rand without srand is the same game for every seed", async () => {
  expect(await printed("unseeded", [], 1)).toBe(await printed("unseeded", [], 2));
});

it("white space at the end of a format is still skipped, and feof still sees past it", async () => {
  expect(await printed("skips later", ["1", "", "  x"])).toBe("<x\n>");
  expect(await printed("feof", ["1", "2", null])).toBe("3");
});

it("a char can hold EOF on every processor", async () => {
  expect(await printed("char", ["ab", null])).toBe("3");
});

it("termios hides what is typed", async () => {
  expect((await play.c("termios", ["secret"]))[1]).toMatchObject({ input: "secret", echoed: false });
});

it("clear reaches the screen", async () => {
  expect((await play.c("clear"))[0].raw).toBe("gone\x1b[H\x1b[2J");
});

it("a closing getch is no question", async () => {
  expect((await play.c("getch", [null])).map(({ state }) => state)).toEqual(["listening", "finished"]);
});

it("stderr, the maths library and an exit status all arrive", async () => {
  expect((await play.c("status"))[0]).toMatchObject({ text: "no: 3", exitStatus: 3 });
});

itWith("c", "cpp")("pauses pass at once", async () => {
  expect(await printed("pauses")).toBe("1");
  expect(textsOf(await play.cpp("pauses"))).toEqual(["abc"]);
});
