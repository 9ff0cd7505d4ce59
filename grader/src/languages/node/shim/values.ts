import { form, MAX_DEPTH, type Value } from "../../../course/value.ts";

const MAX_SIZE = 200_000;

class Unreadable {
  constructor(readonly kind: "circular" | "huge" | "deep") {}
}

/** Converts a value to the grader's format. */
export function describe(whole: unknown): Value {
  if (Number.isSafeInteger(whole)) return whole as number;
  const path: unknown[] = [];
  let room = MAX_SIZE;
  const spend = (size: number): void => {
    room -= size;
    if (room < 0) throw new Unreadable("huge");
  };
  const all = (items: Iterable<unknown>, size: number): Value[] => {
    spend(size);
    return Array.from(items, one);
  };
  const compound = (value: object): Value => {
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return all(value as unknown[], (value as unknown[]).length);
    if (value instanceof Set) return form("set", "", all(value, value.size));
    if (value instanceof Map) return form("map", "", all(value, value.size));
    if (value instanceof Date) return form("constant", String(value.toJSON()));
    const entries = Object.entries(value);
    const type =
      Object.getPrototypeOf(value)?.constructor?.name || (value as Set<0>)[Symbol.toStringTag] || "Object";
    return form(
      type === "Object" ? "map" : "object",
      type === "Object" ? "" : String(type),
      all(entries, entries.length),
    );
  };
  const one = (value: unknown): Value => {
    if (value === undefined) return form("undefined");
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "number")
      return Number.isSafeInteger(value) || Math.abs(value % 1) > 0 ? value : form("decimal", String(value));
    if (typeof value === "bigint")
      return Number.isSafeInteger(Number(value)) ? Number(value) : form("integer", String(value));
    if (typeof value === "string") {
      spend(value.length / 5);
      return value;
    }
    if (typeof value !== "object") return form("object", typeof value);
    if (path.includes(value) || path.length > MAX_DEPTH)
      throw new Unreadable(path.includes(value) ? "circular" : "deep");
    path.push(value);
    const described = compound(value);
    path.pop();
    return described;
  };
  try {
    return one(whole);
  } catch (error) {
    if (error instanceof Unreadable) return form(error.kind);
    throw error;
  }
}
