import { best } from "../../base/collections.ts";
import type { Member, TypeFacts } from "../../languages/outline.ts";
import type { Finding } from "../finding.ts";
import { type Code, type Found, sameName } from "./code.ts";
import type { RuleOf } from "./structure.ts";

export function missingClass(code: Code, rule: RuleOf<"class">): Finding[] {
  const types = code.all(code.grammar.types);
  const named = types.filter((type) => type.kind !== "interface" && sameName(type.name, rule.name));
  // A program may hold two designs, each with a class of this name.
  const judged = named.map((type) =>
    faultsOf(type, types, rule, code).map((fault) => code.finding(fault, type)),
  );
  return (
    best(judged, (findings) => -findings.length)[0] ?? [code.finding(`there is no class named ${rule.name}.`)]
  );
}

function faultsOf(type: TypeFacts, types: TypeFacts[], rule: RuleOf<"class">, code: Code): string[] {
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

  return [
    rule.abstract && code.has("abstract") && isConcrete && "should be an abstract class",
    base && !lineage.slice(1).some(({ name }) => sameName(name, base)) && `should extend ${base}`,
    rule.protectedField && code.has("protected") && !hasProtectedField && "should have a protected field",
    ...rule.publicMethods.map(
      (name) => methods(name)[0]?.visibility !== "public" && `should have a public method ${name}`,
    ),
    ...rule.abstractMethods.map(
      (name) => code.has("abstract") && !isAbstract(name) && `should have an abstract method ${name}`,
    ),
  ].flatMap((fault) => (fault ? [`${type.name} ${fault}.`] : []));
}

/** The type itself, then all that it extends or implements. */
function ancestry(type: TypeFacts, types: TypeFacts[]): TypeFacts[] {
  const lineage = new Set([type]);
  for (const { bases } of lineage)
    for (const other of types) if (bases.includes(other.name)) lineage.add(other);
  return [...lineage];
}

export function missingInterface(code: Code, { methods }: RuleOf<"interface">): Finding[] {
  if (!code.has("interface")) return [];
  const types = code.all(code.grammar.types);
  const interfaces = types.filter(({ kind }) => kind === "interface");
  const declaresAll = (type: Found<TypeFacts>): boolean => {
    const implemented = ancestry(type, types).filter(({ kind }) => kind === "interface");
    const declared = implemented.flatMap(({ members }) => members);
    return (
      implemented.length > 0 &&
      methods.every((name) => declared.some((member) => sameName(member.name, name)))
    );
  };
  if (types.some((type) => type.kind !== "interface" && declaresAll(type))) return [];
  const wanted = methods.length > 0 ? `interface that declares ${methods.join(" and ")}` : "interface";
  const unused = interfaces.find(declaresAll);
  return [
    unused
      ? code.finding(`no class implements ${unused.name}.`, unused)
      : code.finding(`there is no ${wanted}.`, interfaces[0]),
  ];
}

export function missingModule(code: Code, { name, classes }: RuleOf<"module">): Finding[] {
  const namesIt = (text: string): boolean => text.split(/[^\w-]+/).some((part) => sameName(part, name));
  const modules = code.all((root, file) => [{ moduleName: code.grammar.moduleName(root, file.path) }]);
  const packaged = Object.keys(code.sources.packages ?? {}).some(namesIt);
  const isInside = ({ file }: Found<object>): boolean =>
    file !== code.sources.entry &&
    (packaged || modules.some((module) => module.file === file && namesIt(module.moduleName)));

  const stray = code
    .all(code.grammar.types)
    .find((type) => classes.some((wanted) => sameName(type.name, wanted)) && !isInside(type));
  if (stray)
    return [
      code.finding(
        `${stray.name} should be in a package or module named ${name}, apart from the program.`,
        stray,
      ),
    ];
  const imports = code.all((_root, file) => code.sources.language.importsIn(file).map((text) => ({ text })));
  return imports.some(({ text }) => namesIt(text))
    ? []
    : [code.finding(`the program does not import ${name}.`)];
}
