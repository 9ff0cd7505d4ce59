import { ClassFile, constant, TAG, utf8Constant } from "./class-file.ts";

/** JDK classes that the shim replaces whole. No JDK method takes them, so renaming them is safe. */
const RENAMED: [RegExp, string][] = [
  [/java\/io\/Console\b/g, "labgrade/Console"],
  [/java\/(?:util\/concurrent\/ThreadLocalRandom|security\/SecureRandom)\b/g, "labgrade/SeededRandom"],
];

/** Calls that go to a static method of the shim, by the start of "owner name descriptor". */
const STATIC_CALLS: Record<string, string> = {
  "java/lang/Math random ": "Chance.random",
  "java/lang/StrictMath random ": "Chance.random",
  "java/util/Collections shuffle (Ljava/util/List;)": "Chance.shuffle",
  "java/util/random/RandomGenerator getDefault ": "Chance.generator",
  "java/lang/System console ": "Console.get",
  "java/lang/System currentTimeMillis ": "Clock.millis",
  "java/lang/System nanoTime ": "Clock.nanos",
  "java/lang/Thread sleep ": "Clock.sleep",
  "java/time/Instant now ()": "Clock.instant",
  "java/time/LocalTime now ()": "Clock.time",
  "java/time/LocalDateTime now ()": "Clock.dateTime",
  "java/util/Calendar getInstance ()": "Clock.calendar",
};
/** The shim's method takes the receiver as its first argument. */
const INSTANCE_CALLS: Record<string, string> = {
  "java/util/concurrent/TimeUnit sleep ": "Clock.sleep",
  "java/lang/ProcessBuilder start ": "Commands.start",
  "java/lang/Runtime exec (Ljava/lang/String;)": "Commands.exec",
  "java/lang/Runtime exec ([Ljava/lang/String;)": "Commands.exec",
};
/** Only constructors without arguments: `new Random(42)` must stay the mistake that it is. */
const CONSTRUCTORS: Record<string, string> = {
  "java/util/Random <init> ()V": "Chance.newRandom",
  "java/util/SplittableRandom <init> ()V": "Chance.newSplittableRandom",
  "java/util/Date <init> ()V": "Clock.date",
};

const [NEW, DUP, INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC] = [0xbb, 0x59, 0xb6, 0xb7, 0xb8];
const STATIC_HANDLE = 6;

/** Sends a compiled class's uses of chance, the clock and the terminal to the shim. No instruction moves. */
export function hookClass(bytes: Buffer): Buffer {
  const file = new ClassFile(bytes);
  renameClasses(file);
  const madeStatic = new Set<number>();
  const factories = new Map<number, number>();

  for (const [index, [tag]] of [...file.constants].entries()) {
    if (tag !== TAG.method && tag !== TAG.interfaceMethod) continue;
    const call = withRealOwner(file.text(index), file);
    const [owner, , descriptor = ""] = call.split(" ");
    const [staticHook, instanceHook, factory] = [STATIC_CALLS, INSTANCE_CALLS, CONSTRUCTORS].map(
      (table) => Object.entries(table).find(([start]) => call.startsWith(start))?.[1],
    );
    if (staticHook) file.constants[index] = shimMethod(file, staticHook, descriptor);
    if (factory) factories.set(index, file.add(shimMethod(file, factory, `()L${owner};`)));
    if (instanceHook) {
      file.constants[index] = shimMethod(file, instanceHook, `(L${owner};${descriptor.slice(1)}`);
      madeStatic.add(index);
    }
  }
  for (const handle of file.constants) {
    if (handle[0] === TAG.methodHandle && madeStatic.has(handle.readUInt16BE(2))) handle[1] = STATIC_HANDLE;
  }
  for (const code of file.instructions()) {
    if (code[0] === INVOKE_VIRTUAL && madeStatic.has(code.readUInt16BE(1))) code[0] = INVOKE_STATIC;
    const isConstruction = code[0] === NEW && code[3] === DUP && code[4] === INVOKE_SPECIAL;
    const factory = isConstruction ? factories.get(code.readUInt16BE(5)) : undefined;
    if (factory) code.set([...constant(INVOKE_STATIC, factory), 0, 0, 0, 0]);
  }
  return file.toBytes();
}

/** In a subclass of Thread, a bare sleep(…) is compiled as the subclass's own. */
function withRealOwner(call: string, { name, superclass }: ClassFile): string {
  const isInherited = superclass === "java/lang/Thread" && call === `${name} sleep (J)V`;
  return isInherited ? `${superclass} sleep (J)V` : call;
}

function renameClasses(file: ClassFile): void {
  for (const [index, [tag]] of file.constants.entries()) {
    if (tag !== TAG.utf8) continue;
    const renamed = RENAMED.reduce((text, [name, standIn]) => text.replace(name, standIn), file.text(index));
    file.constants[index] = utf8Constant(renamed);
  }
}

function shimMethod(file: ClassFile, hook: string, descriptor: string): Buffer {
  const [className, methodName = ""] = hook.split(".");
  const text = (value: string): number => file.add(utf8Constant(value));
  const owner = file.add(constant(TAG.class, text(`labgrade/${className}`)));
  return constant(TAG.method, owner, file.add(constant(TAG.nameAndType, text(methodName), text(descriptor))));
}
