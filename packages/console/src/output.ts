// Node queues what a full pipe refuses and sends it from the event loop, which a synchronous lab never
// reaches. There is no public switch for this.
const { _handle: handle } = process.stdout as { _handle?: { setBlocking?(blocking: boolean): void } };
handle?.setBlocking?.(true);

/** Prints text with no newline after it. */
export function write(text: string): void {
  process.stdout.write(text);
  // The reader has gone, as in `lab | head`.
  if (process.stdout.errored) process.exit(1);
}

/** Ends the program at a prompt, leaving the shell a fresh line. */
export function quit(status: number): never {
  write("\n");
  process.exit(status);
}
