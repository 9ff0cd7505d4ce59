import type { Readable } from "node:stream";
import { keyboard, takeInput } from "./channel.ts";
import { noteInput } from "./timers.ts";

let stdin: Readable | undefined;
let holdsProgram = true;
let hasEnded = false;
let questionIsOpen = false;

export function installStdin(isTerminal: boolean): void {
  const get = (): Readable => (stdin ??= createStdin(isTerminal));
  Object.defineProperty(process, "stdin", { get, configurable: true });
}

/** Returns a function that delivers the next input, if a real stdin would be keeping the program alive now. */
export function pendingRead(): (() => void) | undefined {
  const stream = stdin;
  if (!stream || stream.destroyed || hasEnded || !holdsProgram) return undefined;
  if (!stream.readableFlowing && stream.listenerCount("readable") === 0) return undefined;
  return () => {
    const input = takeInput(questionIsOpen ? "ask" : "listen");
    questionIsOpen = false;
    hasEnded = input.length === 0;
    noteInput();
    stream.push(hasEnded ? null : input);
  };
}

function createStdin(isTerminal: boolean): Readable {
  noticeQuestions();
  const streams = require("node:stream") as typeof import("node:stream");
  const stream = new streams.Readable({ read: (): void => {} });
  const hold = (holds: boolean): Readable => {
    holdsProgram = holds;
    return stream;
  };
  return Object.assign(stream, {
    fd: 0,
    isTTY: isTerminal,
    isRaw: false,
    ref: (): Readable => hold(true),
    unref: (): Readable => hold(false),
    setRawMode(isRaw: boolean): Readable {
      keyboard.isRaw = isRaw;
      return Object.assign(stream, { isRaw });
    },
  });
}

/** A pending question() means that the program wants a line. An open interface may just never have been closed. */
function noticeQuestions(): void {
  for (const { Interface } of [require("node:readline"), require("node:readline/promises")]) {
    Interface.prototype.question = new Proxy(Interface.prototype.question, {
      apply(question, self, args): unknown {
        questionIsOpen = true;
        return Reflect.apply(question, self, args);
      },
    });
  }
}
