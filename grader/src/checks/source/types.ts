import { distance } from "fastest-levenshtein";
import { best, sum } from "../../base/collections.ts";
import { bareName } from "../../base/text.ts";
import { type Member, type SyntaxNode, type TypeFacts, wordsIn } from "../../languages/outline.ts";
import type { Code, Found, Shortfall } from "./code.ts";
import { resembles, sameName } from "./names.ts";
import type { RuleOf } from "./structure.ts";

/** How many things a rule asks of a class. */
export function demandsOf(rule: RuleOf<"class">): number {
  const all = [
    rule.abstract,
    rule.extends,
    rule.protectedField,
    ...rule.publicMethods,
    ...rule.abstractMethods,
  ];
  return Math.max(1, all.filter(Boolean).length);
}

/** `required` are the names of all the classes that the lab asks for, none of which stands in for another. */
export function missingClass(code: Code, rule: RuleOf<"class">, required: string[]): Shortfall[] {
  const types = code.all(code.grammar.types);
  // A program may hold two designs, each with a class of this name.
  const judged = classesFor(rule.name, types, required).map((type) =>
    isEmpty(type, types)
      ? [code.lacks(`${type.name} is an empty class.`, type)]
      : faultsOf(type, types, rule, required, code),
  );
  const [fewest] = best(judged, (own) => -sum(own.map(({ cost }) => cost)));
  return fewest ?? [code.lacks(`there is no class named ${rule.name}.`)];
}

/** Those of that name, or else those with one like it. The class that starts the program is not among those. */
function classesFor(name: string, types: Found<TypeFacts>[], required: string[]): Found<TypeFacts>[] {
  const classes = types.filter(({ kind }) => kind !== "interface");
  const named = classes.filter((type) => sameName(type.name, name));
  if (named.length > 0) return named;
  const apart = (a: string, b: string): number => distance(bareName(a), bareName(b));
  const others = required.filter((other) => !classes.some((type) => sameName(type.name, other)));
  return classes.filter(
    (type) =>
      resembles(type.name, name) &&
      !required.some((other) => sameName(type.name, other)) &&
      others.every(
        (other) => !resembles(type.name, other) || apart(type.name, other) >= apart(type.name, name),
      ) &&
      !type.members.some((member) => member.name === "main"),
  );
}

/** A class with no code of its own may still inherit all that it needs. */
function isEmpty({ node, bases, members }: TypeFacts, types: TypeFacts[]): boolean {
  const hasCode = ["body", "parameters"].some(
    (field) => node.field(field) && wordsIn(node.field(field) as SyntaxNode).length > 0,
  );
  const isWhole = (base: string): boolean =>
    !/^(?:object|ABC|Serializable)$/.test(base) &&
    types.every(({ name, kind }) => name !== base || kind === "class");
  return !hasCode && members.length === 0 && !bases.some(isWhole);
}

function faultsOf(
  type: Found<TypeFacts>,
  types: Found<TypeFacts>[],
  rule: RuleOf<"class">,
  required: string[],
  code: Code,
): Shortfall[] {
  const lineage = ancestry(type, types);
  const methods = (name: string): Member[] =>
    lineage
      .flatMap(({ members }) => members)
      .filter((member) => member.kind === "method" && sameName(member.name, name));
  const isAbstract = (name: string): boolean => methods(name)[0]?.abstract === true;
  const hasProtectedField = type.members.some(
    (member) => member.kind === "field" && member.visibility === "protected",
  );
  const inheritsAbstract = lineage.some(({ members }) => members.some(({ name }) => isAbstract(name)));
  const isConcrete =
    type.kind !== "abstract class" && !(code.grammar.abstractByInheritance && inheritsAbstract);
  const base = rule.extends;
  const bases = base ? [base, ...classesFor(base, types, required).map(({ name }) => name)] : [];
  const inherits = lineage.slice(1).some(({ name }) => bases.some((one) => sameName(name, one)));

  const cost = 1 / demandsOf(rule);
  const should = (what: string, share: number = cost): Shortfall =>
    code.lacks(`${type.name} should ${what}.`, type, share);
  const lacking = (kind: string, name: string): Shortfall => ({
    ...should(`have ${kind} method ${name}`),
    misnamed: unusedName(name, types),
  });
  return [
    !sameName(type.name, rule.name) && { ...should(`be named ${rule.name}`, cost / 3), misnamed: rule.name },
    rule.abstract && code.has("abstract") && isConcrete && should("be an abstract class"),
    base && !inherits && should(`extend ${base}`),
    rule.protectedField && code.has("protected") && !hasProtectedField && should("have a protected field"),
    ...rule.publicMethods.map(
      (name) => methods(name)[0]?.visibility !== "public" && lacking("a public", name),
    ),
    ...rule.abstractMethods.map(
      (name) => code.has("abstract") && !isAbstract(name) && lacking("an abstract", name),
    ),
  ].filter((shortfall) => !!shortfall);
}

/** The name, if no method of the program has it. */
function unusedName(name: string, types: TypeFacts[]): string | undefined {
  return types.some(({ members }) => members.some((member) => sameName(member.name, name)))
    ? undefined
    : name;
}

/** The type itself, then all that it extends or implements. */
function ancestry(type: TypeFacts, types: TypeFacts[]): TypeFacts[] {
  const lineage = new Set([type]);
  for (const { bases } of lineage)
    for (const other of types) if (bases.includes(other.name)) lineage.add(other);
  return [...lineage];
}

export function missingInterface(code: Code, { methods }: RuleOf<"interface">): Shortfall[] {
  if (!code.has("interface")) return [];
  const types = code.all(code.grammar.types);
  const interfacesOf = (type: TypeFacts): TypeFacts[] =>
    ancestry(type, types).filter(({ kind }) => kind === "interface");
  const faultsAmong = (interfaces: TypeFacts[]): Shortfall[] => {
    const declared = interfaces.flatMap(({ members }) => members);
    const absent = methods.filter((name) => !declared.some((member) => sameName(member.name, name)));
    // It has only given them other names if it has a method to spare for each.
    const isRenamed = declared.length >= methods.length;
    const at = types.find((type) => type === interfaces[0]);
    return absent.map((name) => ({
      ...code.lacks(`the interface ${at?.name} should declare ${name}.`, at, 1 / methods.length),
      misnamed: isRenamed ? unusedName(name, types) : undefined,
    }));
  };
  const fewestAmong = (some: TypeFacts[]): Shortfall[] | undefined =>
    best(
      some
        .map(interfacesOf)
        .filter(({ length }) => length > 0)
        .map(faultsAmong),
      ({ length }) => -length,
    )[0];

  const implemented = fewestAmong(types.filter(({ kind }) => kind !== "interface"));
  if (implemented?.length === 0) return [];
  const unused = types.find((type) => type.kind === "interface" && fewestAmong([type])?.length === 0);
  if (unused) return [code.lacks(`no class implements ${unused.name}.`, unused, 0.5)];
  const wanted = methods.length > 0 ? `interface that declares ${methods.join(" and ")}` : "interface";
  return (
    implemented ?? [
      code.lacks(
        `there is no ${wanted}.`,
        types.find(({ kind }) => kind === "interface"),
      ),
    ]
  );
}

export function missingModule(code: Code, { name, classes }: RuleOf<"module">): Shortfall[] {
  const namesIt = (text: string): boolean => text.split(/[^\w-]+/).some((part) => sameName(part, name));
  const modules = code.all((root, file) => [{ moduleName: code.grammar.moduleName(root, file.path) }]);
  const packaged = Object.keys(code.sources.packages ?? {}).some(namesIt);
  const isInside = ({ file }: Found<object>): boolean =>
    file !== code.sources.entry &&
    (packaged || modules.some((module) => module.file === file && namesIt(module.moduleName)));

  const stray = code
    .all(code.grammar.types)
    .find((type) => classes.some((wanted) => sameName(type.name, wanted)) && !isInside(type));
  // A module with another name is half of what was asked.
  const isApart =
    stray?.file !== code.sources.entry &&
    modules.some((module) => module.file === stray?.file && module.moduleName);
  if (stray)
    return [
      code.lacks(
        `${stray.name} should be in a package or module named ${name}, apart from the program.`,
        stray,
        isApart ? 0.5 : 1,
      ),
    ];
  const imports = code.all((_root, file) => code.sources.language.importsIn(file).map((text) => ({ text })));
  return imports.some(({ text }) => namesIt(text))
    ? []
    : [
        code.lacks(
          `the program does not import ${name}.`,
          undefined,
          imports.some(({ text }) => text.split(/[^\w-]+/).some((part) => resembles(part, name))) ? 0.5 : 1,
        ),
      ];
}
