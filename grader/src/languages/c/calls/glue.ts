// C cannot look a function up by its name. So each file gets code at its end that hands its functions to the shim.
import { range } from "../../../base/collections.ts";
import { bareName } from "../../../base/text.ts";
import type { Staged } from "../stage.ts";
import type { Definition, Unit } from "../unit.ts";
import { plansFor } from "./plans.ts";
import { type Parameter, type Signature, signatureOf, type Type } from "./signature.ts";

/** The name of the file in which the compiler reports an error in the glue. */
export const GLUE = "labgrade-glue";

const lastName = (name: string): string => name.slice(name.lastIndexOf(":") + 1);

/**
 * `called` are the names that the lab calls. One that exists but that the shim cannot call is registered as
 * unsupported.
 */
export function withGlue(
  all: Staged[],
  called: string[],
  { callsNothing } = { callsNothing: false },
): Staged[] {
  const wanted = new Set(called.map(bareName));
  const seen = new Set<Unit>();
  return all.map((staged) => {
    if (staged.parts.length === 0) return staged;
    const aliases = new Map(staged.parts.flatMap((unit) => [...unit.aliases]));
    const classes = new Set(staged.parts.flatMap((unit) => [...unit.needs]));
    const units = staged.parts.filter((unit) => !seen.has(unit) && seen.add(unit));
    const isFree = ({ name, returns }: Definition): boolean =>
      /^[\w:]+$/.test(name) &&
      name !== "main" &&
      !returns.startsWith("template") &&
      !classes.has(name.split("::").at(-2) ?? "");
    const callable = (callsNothing ? [] : units.flatMap((unit) => unit.functions).filter(isFree)).flatMap(
      (definition) => {
        const signature = signatureOf(definition, aliases);
        return signature ? arities(signature).map((one) => ({ definition, signature: one })) : [];
      },
    );
    const beyond = new Set(units.flatMap((unit) => unit.names).filter((name) => wanted.has(bareName(name))));
    const entries = [
      ...callable.map(({ definition, signature }, index) => entryFor(definition, signature, index)),
      ...[...beyond].map((name) => `{"${name}", "", "", 0, 0}`),
    ];
    if (entries.length === 0) return staged;
    const glue = `#line 1 "${GLUE}"
${callable.map(({ definition, signature }, index) => callerOf(definition, signature, index)).join("\n")}
static const labgrade_function labgrade_functions[] = {${entries.join(",\n")}};
__attribute__((constructor)) static void labgrade_hand_over(void) {
  ${entries.map((_, index) => `labgrade_register(labgrade_functions + ${index});`).join(" ")}
}
`;
    return { ...staged, text: `#include <labgrade.h>\n${staged.text}${glue}` };
  });
}

/** One signature for each number of arguments that the default values allow. */
function arities({ returns, parameters }: Signature): Signature[] {
  const required = parameters.filter(({ isOptional }) => !isOptional).length;
  return range(required, parameters.length).map((count) => ({
    returns,
    parameters: parameters.slice(0, count),
  }));
}

function entryFor({ name, parameters }: Definition, signature: Signature, index: number): string {
  const plans = plansFor(signature)
    .map((plan) => `${plan} `)
    .join("");
  return `{"${lastName(name)}", ${JSON.stringify(parameters.trim())}, "${plans}", labgrade_types_${index}, labgrade_call_${index}}`;
}

/** The shim has put each argument in a slot: a number's address, an array, or the value for a container. */
function callerOf({ name }: Definition, { returns, parameters }: Signature, index: number): string {
  const types = `labgrade_types_${index}`;
  const variesInWidth = ({ width = "" }: Type): boolean =>
    parameters.some((one) => one.name === width && width !== "");
  const described = [returns, ...parameters].map((type) => {
    const size = type.kind === "NOTHING" ? 0 : `sizeof(${type.element})`;
    const width = variesInWidth(type) ? -1 : (type.width ?? 0);
    return `{LABGRADE_${type.kind}, ${size}, ${type.depth}, ${width}, ${Number(type.container !== undefined)}}`;
  });
  const argumentAt = (one: Parameter, nth: number): string => {
    const slot = `labgrade_slots[${nth}]`;
    if (one.container) return `labgrade_${nth}`;
    return one.depth === 0
      ? `*(${one.written} *)${slot}`
      : variesInWidth(one)
        ? slot
        : `(${one.written})${slot}`;
  };
  const forContainers = (statement: (one: Parameter, value: string, local: string) => string): string =>
    parameters
      .map((one, nth) =>
        one.container
          ? statement(
              one,
              `(labgrade_value *)labgrade_slots[${nth}], ${types}[${nth + 1}]`,
              `labgrade_${nth}`,
            )
          : "",
      )
      .join("");

  const call = `${name}(${parameters.map(argumentAt).join(", ")})`;
  const kept = returns.container
    ? `labgrade_pack((labgrade_value *)labgrade_returned, ${types}[0], ${call}, 0)`
    : returns.depth > 0
      ? `*(const void **)labgrade_returned = ${call}`
      : returns.kind === "NOTHING"
        ? call
        : `*(${returns.element} *)labgrade_returned = (${returns.element})${call}`;
  return `static const labgrade_type ${types}[] = {${described.join(", ")}};
static void labgrade_call_${index}(void **labgrade_slots, void *labgrade_returned) {
  ${forContainers(({ container }, value, local) => `${container} ${local}; labgrade_unpack(${value}, ${local}, 0);`)}
  ${kept};
  ${forContainers((_, value, local) => `labgrade_pack(${value}, ${local}, 0);`)}
}`;
}
