// To call a script's functions, the grader loads it without the statements that use them or that read input:
// the student's main code and tests. All else runs, since the functions may need it.
import { remember } from "../base/collections.ts";
import { bareName } from "../base/text.ts";

/** A statement at the top level of a script. */
export interface TopStatement {
  /** It only defines or imports. */
  isDefinition: boolean;
  /** It only prints or asserts. */
  isReport: boolean;
  /** It runs only when the script is started, not when it is imported. */
  isMain?: boolean;
  /** The global names that it defines, sets or changes. */
  binds: string[];
  /** The names that it and the functions in it use, other than their own variables. */
  uses: string[];
  /** The names in what it calls straight away. */
  calls: string[];
}

/** `inputWords` are the language's names for reading input. The statements are those of all the program's files. */
export function statementsToSkip<Statement extends TopStatement>(
  statements: Statement[],
  functions: string[],
  inputWords: string[],
): Set<Statement> {
  const wanted = new Set(functions.map(bareName));
  const called = statements
    .flatMap(({ binds, uses }) => [...binds, ...uses])
    .filter((name) => wanted.has(bareName(name)));
  const users = (names: string[]): Set<string> => closure(names, statements, "uses", "binds");
  // Test runners are started by these names too.
  const drivers = users([...called, "main", "testmod"]);
  const readers = users(inputWords);
  const definitions = statements.filter(({ isDefinition }) => isDefinition);
  const needed = closure(
    [...called, ...definitions.flatMap(({ uses }) => uses)],
    statements,
    "binds",
    "uses",
  );
  const defined = new Set(definitions.flatMap(({ binds }) => binds));
  const setAnyway = new Set(statements.flatMap(({ isMain, binds }) => (isMain ? [] : binds)));

  const isSkipped = ({ isDefinition, isReport, isMain, binds, uses, calls }: Statement): boolean => {
    if (isMain && !binds.some((name) => needed.has(name) && !setAnyway.has(name))) return true;
    if (isDefinition) return false;
    if (isReport || calls.some((name) => readers.has(name))) return true;
    // "mean = mean(data)" loses the function, while "fib = cached(fib)" only wraps it.
    const isLost = (name: string): boolean => calls.includes(name) || !uses.includes(name);
    if (binds.some((name) => defined.has(name) && wanted.has(bareName(name)) && isLost(name))) return true;
    return calls.some((name) => drivers.has(name)) && !binds.some((name) => needed.has(name));
  };
  return new Set(statements.filter(isSkipped));
}

/** The names, and in turn the `to` of each statement that has one of them in its `from`. */
function closure(
  names: string[],
  statements: TopStatement[],
  from: "uses" | "binds",
  to: "uses" | "binds",
): Set<string> {
  const byName = new Map<string, TopStatement[]>();
  for (const statement of statements)
    for (const name of statement[from]) remember(byName, name, () => []).push(statement);
  const [reached, seen] = [new Set(names), new Set<TopStatement>()];
  for (const name of reached) {
    for (const statement of byName.get(name) ?? []) {
      if (!seen.has(statement)) for (const other of statement[to]) reached.add(other);
      seen.add(statement);
    }
  }
  return reached;
}
