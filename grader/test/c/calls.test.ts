import { describe, expect, it } from "vitest";
import { argumentsOf, plansFor } from "../../src/languages/c/calls/plans.ts";
import { signatureOf } from "../../src/languages/c/calls/signature.ts";
import { checkOf, messagesOf } from "../calls/support.ts";
import { itWith } from "../support/needs.ts";

describe("the likeliest plan for a call", () => {
  it.each([
    ["int", "const int a[], int n, const int b[], int m, int out[]", 2, "g-n0g-n2r-"],
    ["int *", "int n, int *a, int m, int *b, int *returnSize", 2, "n1g-n3g-k-"],
    ["int", "int numbers[], int target, int size", 2, "g-g-n0"],
    ["void", "int a[], int size, int n", 2, "g-n0g-"],
    ["double", "double a[], double b[], int n", 2, "g-g-n0"],
    ["void", "const char *text, char *shouted, size_t room", 1, "g-r*n1"],
    ["int", "int rows, int cols, int grid[rows][cols]", 1, "n2c2g-"],
    ["int", "int a[], int n", 2, "g-g-"],
    ["void", "const int *a, int n, int *min, int *max", 1, "g-n0r1r1"],
    ["void", "int a[], int n, int *sum, int *count", 1, "g-n0r1r1"],
    ["void", "int a[], int n, int *evens, int *count", 1, "g-n0r*k-"],
    ["void", "int (*grid)[3], int rows, int *count", 1, "g-n0r1"],
    ["void", "int out[], int limit, int *count", 1, "r-g-k-"],
    ["int", "int grid[][3], int r, int row", 2, "g-n0g-"],
    ["void", "int a, int b, int &quotient, int &rest", 2, "g-g-r1r1"],
  ])("%s f(%s) with %d", (returns, parameters, count, plan) => {
    const body = "if (min != NULL) *min = *max = *sum = 0; evens[(*count)++] = 1;";
    const plans = plansFor(signatureOf({ name: "f", returns, parameters, body }, new Map()));
    expect(plans.find((one) => argumentsOf(one) === count)).toBe(plan);
  });
});

const MIXES = ">>> NAME([1, 2, 3], [11])\n[1, 11, 2, 3]\n\n>>> NAME([], [])\n[]\n";
const MIXING =
  "int k = 0; for (int i = 0; i < n || i < m; i++) { if (i < n) out[k++] = a[i]; if (i < m) out[k++] = b[i]; }";
const SHARED = {
  numbers: ">>> half(5)\n2.5\n\n>>> twice(9007199254740993)\n18014398509481986\n\n>>> third(1)\n0.3333333\n",
  truth: ">>> is_even(4)\ntrue\n\n>>> is_even(3)\nfalse\n",
  texts:
    '>>> shout("é \\"a\\"\\n")\n"é \\"A\\"\\n"\n\n>>> count(shout("banana"), "A")\n3\n\n>>> longest(["a", "ccc", "bb"])\n"ccc"\n',
  inPlace:
    ">>> row = [1, 2]\n>>> flip(row)\n>>> row\n[2, 1]\n>>> row[0]\n2\n\n>>> a = 1\n>>> b = 2\n>>> exchange(a, b)\n>>> a\n2\n",
  grids: ">>> total([[1, 2, 3], [4, 5, 6]])\n21\n\n>>> Maths.total([[1, 1, 1]])\n3\n",
  prints: '>>> greet("Ann")\n{{prints}}\nHello, Ann!\n',
};
const lowerCased = (calls) =>
  Object.fromEntries(Object.entries(calls).map(([id, text]) => [id.toLowerCase(), text]));
const expectAllPass = async (program, calls) => {
  const messages = await messagesOf(program, lowerCased(calls));
  expect(Object.entries(messages).filter(([, message]) => message)).toEqual([]);
};

itWith("c")("C takes numbers, strings and arrays in the usual ways, and its main is not run", () =>
  expectAllPass(
    {
      "lab.c": `#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define WIDTH 3
typedef char *string;
static double half(int n) { return n / 2.0; }
long long twice(long long n) { return 2 * n; }
float third(float n) { return n / 3; }
int isEven(int n) { return n % 2 ? 0 : 8; }
void shout(const char *text, char *out) { while ((*out++ = *text > 0 ? toupper(*text) : *text)) text++; }
size_t count(string text, char letter) { return *text ? (*text == letter) + count(text + 1, letter) : 0; }
const char *longest(char words[][20], int n) { int at = 0; while (n--) if (strlen(words[n]) > strlen(words[at])) at = n; return words[at]; }
void exchange(int *a, int *b) { int kept = *a; *a = *b; *b = kept; }
void flip(int row[], int size) { exchange(row, row + size - 1); }
int total(int grid[][WIDTH], int rows) { int sum = 0; for (int i = 0; i < rows * WIDTH; i++) sum += grid[i / WIDTH][i % WIDTH]; return sum; }
void ends(int *a, int n, int *lo, double *hi) { *lo = a[0]; *hi = a[n - 1]; }
int first(int *a, int n, int *found) { if (n) *found = a[0]; return n > 0; }
void greet(char name[]) { printf("Hello, %s!\\n", name); }
int counted(const int a[], int n, const int b[], int m, int out[]) { ${MIXING} return k; }
void filled(int *a, int n, int *b, int m, int *out) { ${MIXING} }
int *told(int *a, int n, int *b, int m, int *length) { static int out[99]; ${MIXING} *length = k; return out; }
int *allocated(int *a, int n, int *b, int m) { int *out = malloc((n + m + 1) * sizeof(int)); ${MIXING} return out; }
int main(void) { for (;;) getchar(); }`,
    },
    {
      ...SHARED,
      several: ">>> ends([4, 5, 6])\n(4, 6)\n\n>>> first([7, 8])\n7\n",
      ...Object.fromEntries(
        ["counted", "filled", "told", "allocated"].map((name) => [name, MIXES.replaceAll("NAME", name)]),
      ),
    },
  ),
);

itWith("cpp")("C++ takes vectors, strings and references, overloads, defaults and exceptions", () =>
  expectAllPass(
    {
      "lab.cpp": `#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Row = vector<int>;
const string HELLO = "Hello, ";
namespace sums { double half(double n, double by = 2) { return n / by; } }
double twice(double n) { return -1; }
long long twice(long long n) { return 2 * n; }
float third(float n) { return n / 3; }
bool isEven(int n) { if (n < 0) throw invalid_argument("negative"); return n % 2 == 0; }
string shout(string text) { for (char &c : text) if (c > 0) c = toupper(c); return text; }
int count(const string &text, char letter) { int n = 0; for (char c : text) n += c == letter; return n; }
std::string longest(const std::vector<std::string>& words) { string best; for (auto w : words) if (w.size() > best.size()) best = w; return best; }
void exchange(int &a, int &b) { swap(a, b); }
void divide(int a, int b, int &whole, int &rest) { whole = a / b; rest = a % b; }
void flip(Row &row) { swap(row.front(), row.back()); }
int total(vector<vector<int> > grid) { int sum = 0; for (auto row : grid) for (int n : row) sum += n; return sum; }
void greet(string_view name) { cout << HELLO << name << "!" << endl; }
vector<bool> evens(Row row) { vector<bool> all; for (int n : row) all.push_back(isEven(n)); return all; }
Row mix(const Row &a, const Row &b) { int n = a.size(), m = b.size(); Row out(n + m); ${MIXING} return out; }`,
    },
    {
      ...SHARED,
      several: ">>> divide(7, 2)\n[3, 1]\n",
      mix: MIXES.replaceAll("NAME", "mix"),
      throws: ">>> is_even(-1)\n{{throws invalid_argument}}\n\n>>> evens([1, 2])\n[false, true]\n",
    },
  ),
);

itWith("c")("a wrong, missing, unfit or crashing function costs only its own cases", async () => {
  const program = {
    "lab.c": `int sum(int a[], int n) {\n  int all = 0;\n  for (int i = 0; i <= n; i++) all += a[i];\n  return all;\n}
int is_odd(int n) { return 0; }\nint mix_up(int n) { return n; }\n#if 0\nint old(int n) { return n; }\n#endif`,
  };
  expect(
    await messagesOf(program, {
      crashes: ">>> sum([1, 2])\n3\n",
      wrong: ">>> is_odd(1)\ntrue\n",
      missing: ">>> mix(1)\n1\n",
      unfit: '>>> is_odd("one")\ntrue\n',
      right: ">>> is_odd(2)\nfalse\n",
    }),
  ).toEqual({
    crashes: "sum([1, 2]) crashed at packages/greet/src/lab.c:3: it read outside an array",
    wrong: "is_odd(1) returned 0, but it should return true.",
    missing: expect.stringContaining("there is a mix_up that takes the same"),
    unfit: 'Your is_odd takes (int n), so is_odd("one") cannot call it.',
    right: "",
  });
});

itWith("c")("a function of structs is left to a person", async () => {
  const program = { "lab.c": "struct list { int n; };\nint sum(struct list all) { return all.n; }" };
  expect(await checkOf(program, ">>> sum([1])\n1\n")).toMatchObject({ status: "failed", unsure: true });
});

itWith("c")("a result that is added to before it is set does not pass by luck", async () => {
  const program = {
    "lab.c": "#include <string.h>\nvoid copy(const char *text, char *dest) { strcat(dest, text); }",
  };
  expect((await checkOf(program, '>>> copy("a")\n"a"\n')).message).toMatch(/crashed at .*lab.c:2/);
});
