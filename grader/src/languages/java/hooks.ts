import { posix } from "node:path";
import { ClassFile, constant, TAG, utf8Constant } from "./class-file.ts";

/**
 * Classes that are replaced completely by the shim's class of the same name. That is safe, since no JDK method
 * takes them.
 */
const RENAMED =
  /java\/(?:io|util|util\/concurrent)\/(Console|ThreadLocalRandom|SplittableRandom|Timer|TimerTask)(?![\w$])/g;

/** A program that makes or extends one of these gets the shim's subclass of the same name. */
const SUBCLASSED = [
  "java/util/Random",
  "java/security/SecureRandom",
  "java/util/Date",
  "java/util/GregorianCalendar",
  "java/util/concurrent/ScheduledThreadPoolExecutor",
];

const TIMES =
  "LocalDate LocalDateTime LocalTime MonthDay OffsetDateTime OffsetTime Year YearMonth ZonedDateTime";
const GENERATORS = "Streamable Splittable Jumpable Leapable ArbitrarilyJumpable";

/** Calls that go to a static method of the shim, by the start of "owner name descriptor". */
const STATIC_CALLS: Record<string, string> = {
  "java/lang/Math random ": "Chance.random",
  "java/lang/StrictMath random ": "Chance.random",
  "java/util/Collections shuffle (Ljava/util/List;)": "Chance.shuffle",
  "java/util/UUID randomUUID ": "Chance.randomUUID",
  "java/security/SecureRandom getInstance ": "SecureRandom.of",
  "java/security/SecureRandom getInstanceStrong ": "SecureRandom.strong",
  "java/util/random/RandomGenerator getDefault ": "Generators.getDefault",
  "java/util/random/RandomGenerator of ": "Generators.of",
  ...forEachOf(GENERATORS, (kind) => [
    `java/util/random/RandomGenerator$${kind}Generator of `,
    `Generators.${asMethod(kind)}Generator`,
  ]),
  "java/lang/System console ": "Console.get",
  "java/lang/System currentTimeMillis ": "Clock.millis",
  "java/lang/System nanoTime ": "Clock.nanos",
  "java/lang/Thread sleep ": "Clock.sleep",
  ...forEachOf("newScheduledThreadPool newSingleThreadScheduledExecutor", (name) => [
    `java/util/concurrent/Executors ${name} `,
    "ScheduledThreadPoolExecutor.of",
  ]),
  "java/time/Instant now ()": "Clock.instant",
  "java/time/InstantSource system ": "Clock.source",
  ...forEachOf("system systemUTC systemDefaultZone", (name) => [`java/time/Clock ${name} `, `Clock.${name}`]),
  ...forEachOf(TIMES, (type) => [`java/time/${type} now ()`, `Now.${asMethod(type)}`]),
  ...forEachOf(TIMES, (type) => [`java/time/${type} now (Ljava/time/ZoneId;)`, `Now.${asMethod(type)}`]),
  "java/util/Calendar getInstance ": "GregorianCalendar.now",
  "java/util/GregorianCalendar getInstance ": "GregorianCalendar.now",
};
/** The shim's method takes the receiver as its first argument, of the type after the space if there is one. */
const INSTANCE_CALLS: Record<string, string> = {
  "java/util/random/RandomGeneratorFactory create ()": "Generators.create",
  "java/util/concurrent/TimeUnit sleep ": "Clock.sleep",
  "java/lang/ProcessBuilder start ": "Commands.start",
  "java/lang/Runtime exec (Ljava/lang/String;)": "Commands.exec",
  "java/lang/Runtime exec ([Ljava/lang/String;)": "Commands.exec",
  "java/lang/Runtime halt ": "Channel.halt",
  "java/lang/Thread join (J)": "Waits.join",
  "java/lang/Object wait (J)": "Waits.waitOn",
  ...timedWaits(
    "Future FutureTask CompletableFuture ScheduledFuture",
    "get",
    "get java/util/concurrent/Future",
  ),
  ...timedWaits(
    "BlockingQueue ArrayBlockingQueue LinkedBlockingQueue PriorityBlockingQueue SynchronousQueue",
    "poll",
    "poll java/util/concurrent/BlockingQueue",
  ),
  ...timedWaits(
    "ExecutorService ScheduledExecutorService ThreadPoolExecutor ScheduledThreadPoolExecutor",
    "awaitTermination",
  ),
  ...timedWaits("CountDownLatch", "await"),
  ...timedWaits("Semaphore", "tryAcquire"),
  ...timedWaits("locks/Lock locks/ReentrantLock", "tryLock"),
};

const [NOP, NEW] = [0x00, 0xbb];
const [INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC, INVOKE_INTERFACE] = [0xb6, 0xb7, 0xb8, 0xb9];
const THREAD = "java/lang/Thread";
const STATIC_HANDLE = 6;

/** Redirects compiled classes' uses of random numbers, the clock and the terminal to the shim. No instruction moves. */
export function hookClasses(classes: Buffer[]): Buffer[] {
  const files = classes.map((bytes) => new ClassFile(bytes));
  const threads = new Set([THREAD]);
  for (const parent of threads) {
    for (const { name, superclass } of files) if (superclass === parent) threads.add(name);
  }
  return files.map((file) => {
    renameClasses(file);
    redirectCalls(file, threads);
    useSubclasses(file);
    return file.toBytes();
  });
}

function timedWaits(owners: string, name: string, hook = "await java/lang/Object"): Record<string, string> {
  return forEachOf(owners, (owner) => [
    `java/util/concurrent/${owner} ${name} (JLjava/util/concurrent/TimeUnit;)`,
    `Waits.${hook}`,
  ]);
}

function forEachOf(names: string, entry: (name: string) => [string, string]): Record<string, string> {
  return Object.fromEntries(names.split(" ").map(entry));
}

function asMethod(type: string): string {
  return type.charAt(0).toLowerCase() + type.slice(1);
}

function redirectCalls(file: ClassFile, threads: Set<string>): void {
  const madeStatic = new Set<number>();
  // A call through `super` must not come back to the method that makes it.
  const superCalls = new Set(
    [...file.instructions()]
      .filter(([opcode]) => opcode === INVOKE_SPECIAL)
      .map((code) => code.readUInt16BE(1)),
  );
  for (const [index, [tag]] of [...file.constants].entries()) {
    if ((tag !== TAG.method && tag !== TAG.interfaceMethod) || superCalls.has(index)) continue;
    const call = withRealOwner(file.text(index), threads);
    const [owner, , descriptor = ""] = call.split(" ");
    const [staticHook, instanceHook] = [STATIC_CALLS, INSTANCE_CALLS].map(
      (table) => Object.entries(table).find(([start]) => call.startsWith(start))?.[1],
    );
    if (staticHook) file.constants[index] = shimMethod(file, staticHook, descriptor);
    if (instanceHook) {
      const [hook = "", receiver = owner] = instanceHook.split(" ");
      file.constants[index] = shimMethod(file, hook, `(L${receiver};${descriptor.slice(1)}`);
      madeStatic.add(index);
    }
  }
  for (const handle of file.constants) {
    if (handle[0] === TAG.methodHandle && madeStatic.has(handle.readUInt16BE(2))) handle[1] = STATIC_HANDLE;
  }
  for (const code of file.instructions()) {
    const isCall = code[0] === INVOKE_VIRTUAL || code[0] === INVOKE_INTERFACE;
    if (!isCall || !madeStatic.has(code.readUInt16BE(1))) continue;
    if (code[0] === INVOKE_INTERFACE) code.fill(NOP, 3, 5);
    code[0] = INVOKE_STATIC;
  }
}

function useSubclasses(file: ClassFile): void {
  const subclasses = new Map<number, number>();
  for (const [index, [tag]] of [...file.constants].entries()) {
    if (tag === TAG.class && SUBCLASSED.includes(file.text(index)))
      subclasses.set(index, shimClass(file, posix.basename(file.text(index))));
  }
  const constructors = file.constants.filter(
    ([tag], index) => tag === TAG.method && file.text(index).includes(" <init> "),
  );
  const creations = [...file.instructions()].filter(([opcode]) => opcode === NEW);
  for (const use of [
    file.superclassIndex,
    ...[...constructors, ...creations].map((bytes) => bytes.subarray(1)),
  ])
    use.writeUInt16BE(subclasses.get(use.readUInt16BE()) ?? use.readUInt16BE());
}

/** What a subclass of Thread inherits is compiled as the subclass's own. */
function withRealOwner(call: string, threads: Set<string>): string {
  return call.replace(/^\S+(?= (?:sleep|join) \(J\)V$)/, (owner) => (threads.has(owner) ? THREAD : owner));
}

function renameClasses(file: ClassFile): void {
  for (const [index, [tag]] of file.constants.entries()) {
    if (tag !== TAG.utf8) continue;
    file.constants[index] = utf8Constant(file.text(index).replace(RENAMED, "labgrade/$1"));
  }
}

function shimClass(file: ClassFile, name: string): number {
  return file.add(constant(TAG.class, file.add(utf8Constant(`labgrade/${name}`))));
}

function shimMethod(file: ClassFile, hook: string, descriptor: string): Buffer {
  const [className = "", methodName = ""] = hook.split(".");
  const text = (value: string): number => file.add(utf8Constant(value));
  const owner = shimClass(file, className);
  return constant(TAG.method, owner, file.add(constant(TAG.nameAndType, text(methodName), text(descriptor))));
}
