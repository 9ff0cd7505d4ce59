// Finds the function, class or field that a call refers to, in any file and any letter case.
import { emit } from "./channel.ts";

export type Holder = Record<string, unknown>;
export type Callable = ((...given: unknown[]) => unknown) & (new (...given: unknown[]) => unknown);

export interface Found {
  name: string;
  call(given: unknown[]): unknown;
}

export class Missing {
  constructor(
    readonly what: string,
    readonly name: string,
    readonly owner: string = "",
    readonly others: [name: string, value: Callable][] = [],
  ) {}
}

const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();
const isCapital = (name: string): boolean => /^\p{Lu}/u.test(name);
const isCallable = (value: unknown): value is Callable => typeof value === "function";
const isClass = (value: unknown): boolean => isCallable(value) && /^class\b/.test(String(value));

/** An exact match comes first. */
export function spellings(name: string, holder: unknown): string[] {
  const rank = (one: string): number => (one === name ? 0 : isCapital(one) === isCapital(name) ? 1 : 2);
  return namesIn(holder)
    .filter((one) => bare(one) === bare(name))
    .sort((a, b) => rank(a) - rank(b));
}

/** Inherited ones too, but not those that every object or function has. */
function namesIn(holder: unknown): string[] {
  const names: string[] = [];
  for (
    let one = Object(holder);
    one && one !== Object.prototype && one !== Function.prototype;
    one = Object.getPrototypeOf(one)
  )
    names.push(...Object.getOwnPropertyNames(Array.isArray(one) && one !== Array.prototype ? [] : one));
  return names.filter((name) => !/^(?:constructor|prototype|arguments|caller)$/.test(name));
}

/** Without running a getter of a class. */
function descriptorOf(holder: unknown, name: string): PropertyDescriptor | undefined {
  return holder
    ? (Object.getOwnPropertyDescriptor(holder, name) ?? descriptorOf(Object.getPrototypeOf(holder), name))
    : undefined;
}

function methodsOf(holder: unknown): [string, Callable][] {
  return namesIn(holder).flatMap((name) => {
    const value = descriptorOf(holder, name)?.value;
    return isCallable(value) ? [[name, value]] : [];
  });
}

export class Names {
  /** Used when a test calls a function, but the student wrote it as a method. */
  readonly instances = new Map<Callable, unknown>();
  private readonly functions = new Map<string, Found>();

  /** Each scope has the names of one file, or what it exports. */
  constructor(private readonly scopes: Holder[]) {}

  variable(name: string): unknown {
    for (const holder of [...this.scopes, ...this.values().filter(isClass)])
      for (const spelling of spellings(name, holder)) return (holder as Holder)[spelling];
    throw new Missing(/^\p{Lu}\p{Ll}/u.test(name) ? "class" : "variable", name);
  }

  function(name: string): Found {
    const found = this.functions.get(name) ?? this.findFunction(name);
    this.functions.set(name, found);
    return found;
  }

  method(owner: unknown, name: string): Found {
    const holder = owner as Holder;
    for (const spelling of spellings(name, owner)) {
      if (descriptorOf(Object(owner), spelling)?.get) return { name: spelling, call: () => holder[spelling] };
      // If a field has overwritten a method of the same name, the call fails, just as it would for the student.
      if (
        isCallable(holder[spelling]) ||
        isCallable(descriptorOf(Object.getPrototypeOf(owner), spelling)?.value)
      )
        return { name: spelling, call: (given) => (holder[spelling] as Callable)(...given) };
    }
    const found = isCallable(owner) && this.onInstance(owner, name);
    if (found) return found;
    throw new Missing("method", name, typeName(owner), methodsOf(owner));
  }

  field(owner: unknown, name: string): unknown {
    const holder = owner as Holder;
    // A private field comes last, since its getter is what a user would see.
    const rank = (one: string): number => (one.startsWith("_") ? 2 : Number(isCallable(holder[one])));
    const found = [...spellings(name, owner), ...spellings(`get${name}`, owner)];
    const [spelling] = found.sort((a, b) => rank(a) - rank(b));
    if (spelling === undefined) throw new Missing("field", name, typeName(owner));
    const value = holder[spelling];
    return isCallable(value) ? Reflect.apply(value, owner, []) : value;
  }

  private findFunction(name: string): Found {
    const named = this.scopes.flatMap((scope) =>
      spellings(name, scope).flatMap((spelling): [string, Callable][] =>
        isCallable(scope[spelling]) ? [[spelling, scope[spelling]]] : [],
      ),
    );
    const direct = ([spelling, value]: [string, Callable]): Found => {
      const constructs = isClass(value) || (isCapital(name) && /\bthis\./.test(String(value)));
      return { name: spelling, call: (given) => (constructs ? new value(...given) : value(...given)) };
    };
    // If the class Mix has a method mix, a call of mix means that method, not the class.
    const plain = named.find(([spelling, value]) => spelling === name || isCapital(name) || !isClass(value));
    if (plain) return direct(plain);

    const holders = this.values().filter((value) => isClass(value) || value?.constructor === Object);
    for (const holder of holders) {
      const [spelling] = spellings(name, Object.fromEntries(methodsOf(holder)));
      const found = spelling
        ? this.method(holder, spelling)
        : isCallable(holder) && this.onInstance(holder, name);
      if (found) return found;
    }
    if (named[0]?.[1].length) return direct(named[0]);
    const others = [
      ...this.scopes.flatMap((scope) => Object.entries(scope)),
      ...holders.flatMap((holder) => [
        ...methodsOf(holder),
        ...(isCallable(holder) ? methodsOf(holder.prototype) : []),
      ]),
    ].filter(
      (entry): entry is [string, Callable] => isCallable(entry[1]) && isClass(entry[1]) === isCapital(name),
    );
    throw new Missing(isCapital(name) ? "class" : "function", name, "", others);
  }

  private onInstance(kind: Callable, name: string): Found | undefined {
    const [spelling] = spellings(name, Object.fromEntries(methodsOf(kind.prototype)));
    if (!spelling) return undefined;
    const call = (given: unknown[]): unknown => {
      if (!this.instances.has(kind)) this.instances.set(kind, new kind());
      emit("forget");
      return this.method(this.instances.get(kind), spelling).call(given);
    };
    return { name: spelling, call };
  }

  private values(): unknown[] {
    return this.scopes.flatMap((scope) => Object.values(scope));
  }
}

function typeName(owner: unknown): string {
  return isCallable(owner) ? owner.name : String(owner?.constructor?.name ?? owner);
}
