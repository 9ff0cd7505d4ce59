// Single keys. Each waits until the page shows what is on disk, so that a fast typist never acts on an old view.
import { useLayoutEffect, useRef } from "preact/hooks";
import { idle, isBusy } from "./busy.ts";

type Actions = Record<string, (() => unknown) | undefined>;

/** A key that is held down may move, but must not give a whole class full marks. */
const MAY_REPEAT = /^[jk]$/i;
const screens = new Set<{ current: Actions }>();
const waiting: string[] = [];

export function useKeys(actions: Actions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    screens.add(latest);
    return () => void screens.delete(latest);
  }, []);
}

/** For a button that does what a key does. Its click may have just left a field, which is still being saved. */
export async function press(key: string): Promise<void> {
  if (waiting.push(key) > 1) return;
  while (waiting.length > 0) {
    if (isBusy()) await idle();
    const [next = ""] = waiting;
    actionOf(next)?.();
    // Lets the page draw what the key has changed.
    await new Promise<void>(queueMicrotask);
    waiting.shift();
    // The remaining keys were meant as text for that field, not as shortcuts.
    if (isTyping(document.activeElement)) forgetKeys();
  }
}

/** Called after a refused edit, so that a queued key does not hide the error. */
export function forgetKeys(): void {
  waiting.fill("");
}

export function onKey(event: KeyboardEvent): void {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  // On many keyboards "[" takes AltGr, or Option.
  const isChord = metaKey || ((ctrlKey || altKey) && !(altKey && "[]".includes(key)));
  if (isTyping(target as Element) || isChord || (repeat && !MAY_REPEAT.test(key))) return;
  if (!actionOf(key) && !(isBusy() && /^\w$/.test(key))) return;
  event.preventDefault();
  press(key);
}

function actionOf(key: string): Actions[string] {
  return [...screens].map(({ current }) => current[key]).find(Boolean);
}

function isTyping(element: Element | null): boolean {
  return !!element?.closest("input:not([type=checkbox]), select, dialog");
}
