import fs from "node:fs";
import { STDERR, takeInput } from "./channel.ts";

type AnyFunction = (...args: never[]) => unknown;
type Encoding = BufferEncoding | { encoding?: BufferEncoding } | undefined;
type Span = { offset?: number; length?: number };

const KEYBOARD_FILES: unknown[] = [0, "/dev/stdin", "/dev/tty", "/dev/fd/0", "CON", "CONIN$"];
const isStdin = (file: unknown): boolean => KEYBOARD_FILES.includes(file);

/** Makes `owner[name]` call `standIn` whenever its first argument means the keyboard. */
function redirect(owner: object, name: string, standIn: AnyFunction): void {
  const functions = owner as Record<string, AnyFunction>;
  functions[name] = new Proxy(functions[name] as AnyFunction, {
    apply: (original, self, args) => Reflect.apply(isStdin(args[0]) ? standIn : original, self, args),
  });
}

function readInto(_fd: number, view: ArrayBufferView, start?: number | Span, most?: number): number {
  const span: Span = typeof start === "number" ? { offset: start, length: most } : (start ?? {});
  const offset = span.offset ?? 0;
  const input = takeInput("ask", span.length ?? view.byteLength - offset);
  return input.copy(new Uint8Array(view.buffer, view.byteOffset + offset));
}

function readAll(_file: unknown, options: Encoding): string | Buffer {
  const pieces: Buffer[] = [];
  for (let piece = takeInput("ask"); piece.length > 0; piece = takeInput("ask")) pieces.push(piece);
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? Buffer.concat(pieces).toString(encoding) : Buffer.concat(pieces);
}

export function redirectFileReads(): void {
  redirect(fs, "openSync", (): number => 0);
  redirect(fs, "closeSync", (): void => {});
  redirect(fs, "readSync", readInto);
  redirect(fs, "readFileSync", readAll);
  redirect(fs, "createReadStream", (): unknown => process.stdin);
  redirect(fs, "readFile", (file: unknown, ...rest: [Encoding, AnyFunction]): void => {
    process.nextTick(rest.at(-1) as AnyFunction, null, readAll(file, rest[0]));
  });
  redirect(fs, "read", (fd: number, view: ArrayBufferView, ...rest: [number, number, AnyFunction]): void => {
    process.nextTick(rest.at(-1) as AnyFunction, null, readInto(fd, view, rest[0], rest[1]), view);
  });
  fs.writeSync = new Proxy(fs.writeSync, {
    apply: (write, self, [fd, ...rest]) =>
      Reflect.apply(write, self, [fd === 0 ? 1 : fd === 2 ? STDERR : fd, ...rest]),
  });
}

export function redirectPromisedReads(): void {
  redirect(fs.promises, "readFile", async (file: unknown, options: Encoding) => readAll(file, options));
}
