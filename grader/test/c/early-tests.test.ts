import { expect, it } from "vitest";
import { withEarlyTestsChecked } from "../../src/languages/c/early-tests.ts";
import { withBoolsUnset } from "../../src/languages/c/unset-bools.ts";

const checkedIn = (code) =>
  [...withEarlyTestsChecked(code).matchAll(/labgrade_check_set\(&(\w+)/g)].map(([, name]) => name).join(" ");

it.each([
  ["int n = 0, a, *p, b[3], c; if (a == c && n < 1 && p != b) a = 1;", "a c"],
  ["char c; while (c != 'a' && c != 'b') c = getchar(); if (c == 'a') {}", "c c"],
  ['unsigned char c; /* c */ puts("c"); if (!c) {}', "c"],
  ["char c; cin >> c; if (c == 'a') {}", ""],
  ["char c; if (cin >> c) {}", ""],
  ["char c; read(c); if (c == 'a') {}", ""],
  ["char c; if (isvalid(c)) {}", ""],
  ["int x; if (point.x == 1 || p == &x) {}", ""],
  ["int v; { vector<int> v; }", ""],
  ["{ int RED; } if (RED == 1) {}", ""],
  ["static int n; if (n == 0) {}", ""],
  ["register int n; if (n == 0) {}", ""],
])("in %s, checks: %s", (body, names) => {
  expect(checkedIn(`int main() { ${body} }`)).toBe(names);
});

it("leaves global variables alone, and keeps every line's number", () => {
  const code = "int a;\nint b;\nint main() {\n  int c;\n  if (b <\n c) {}\n}\n";
  expect(checkedIn(code)).toBe("c");
  expect(withEarlyTestsChecked(code).split("\n")[5]).toContain("labgrade_check_set");
});

it("fills a local bool, and no field or global one", () => {
  const code =
    "bool global; struct S { bool field; void f() const { bool a, b = true, c; if (a) {} else { bool d; } } bool last; };";
  expect([...withBoolsUnset(code).matchAll(/&(\w+) =/g)].map(([, name]) => name)).toEqual(["a", "c", "d"]);
});
