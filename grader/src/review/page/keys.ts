import { useLayoutEffect } from "preact/hooks";

/** Single keys, which do nothing while the person is typing. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const isTyping =
        target.matches("input:not([type=checkbox]), textarea, select") || target.closest("dialog");
      if (isTyping && event.key === "Escape") target.blur();
      const action = actions[event.key];
      // A key that is held down must not give a whole class full marks.
      const isHeld = event.repeat && !event.key.startsWith("Arrow");
      if (!action || isTyping || isHeld || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
