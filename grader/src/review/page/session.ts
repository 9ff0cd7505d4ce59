// What all the screens share: the class, and the way to change it.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Cell, Edit, Overview } from "../views.ts";
import { busyWith } from "./busy.ts";

export interface Session {
  overview: Overview;
  /** Goes up whenever something may have changed, so that screens load again. */
  revision: number;
  hidesNames: boolean;
  nameOf(studentId: string): string;
  /** Resolves once the edits are on disk, or to false if they were refused. `what` finishes "Saved: …". */
  save(what: string, edits: Edit[]): Promise<boolean>;
  reload(): void;
  complain(error: unknown): void;
}

export const SessionContext = createContext<Session>(undefined as never);
export const useSession = (): Session => useContext(SessionContext);

export function ask<Answer>(path: string, body?: unknown): Promise<Answer> {
  return busyWith(answerTo(path, body));
}

async function answerTo<Answer>(path: string, body: unknown): Promise<Answer> {
  const request = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error(
      '"labgrade review" has stopped, so nothing more is saved. Start it again, and open its new address.',
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** The server's answer, or undefined until it has come. It stays while a newer one is loaded. */
export function useAnswer<Answer>(name: string, query: Record<string, string> = {}): Answer | undefined {
  const { revision, complain } = useSession();
  const path = `${name}?${new URLSearchParams(query)}`;
  const [loaded, setLoaded] = useState<{ path: string; answer: Answer }>();
  useLayoutEffect(() => {
    let isWanted = true;
    ask<Answer>(path).then((answer) => isWanted && setLoaded({ path, answer }), complain);
    return () => {
      isWanted = false;
    };
  }, [path, revision]);
  return loaded?.path === path ? loaded.answer : undefined;
}

export function edit({ value, ...cell }: Cell, after: string): Edit {
  return { ...cell, before: value, after };
}

export function linkTo(screen: string, query: Record<string, string> = {}): string {
  return `#${screen}?${new URLSearchParams(query)}`;
}

/** The browser's own event comes too late for a key that is already waiting. */
export function goTo(link: string): void {
  location.hash = link;
  dispatchEvent(new Event("hashchange"));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
