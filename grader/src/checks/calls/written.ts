// A value as a .calls file has it.
import { form, isForm, partsOf, type Value } from "../../course/value.ts";
import type { Notation } from "../../languages/notation.ts";
import { write } from "./show.ts";
import { isNothing, isOfKind } from "./values.ts";

const IN_A_FILE: Notation = {
  nothing: "null",
  booleans: ["false", "true"],
  quote: '"',
  entry: ": ",
  set: ["{", "}"],
  hasTuples: true,
  marksDecimals: true,
  constructs: "",
  constructorRule: "",
  throws: "throw",
};

/** Undefined for an object, which has no value that every student's would share. */
export function writtenValue(value: Value): string | undefined {
  const isOpaque = partsOf(value).some((part) =>
    isOfKind(part as Value, "object", "circular", "huge", "deep"),
  );
  return isOpaque ? undefined : write(plain(value), IN_A_FILE);
}

function plain(part: Value): Value {
  if (Array.isArray(part)) return part.map(plain);
  if (!isForm(part) || isNothing(part)) return isForm(part) ? null : part;
  if (isOfKind(part, "tuple")) return part.items.map(plain);
  return isOfKind(part, "constant") ? part.text : form(part.kind, part.text, part.items.map(plain));
}
