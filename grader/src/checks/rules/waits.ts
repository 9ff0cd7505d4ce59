import { remember } from "../../base/collections.ts";

/** A check's id, or a symbol that has the name of some shared work. */
type Waiter = string | symbol;

/** Tracks which checks and shared work wait for each other, to detect deadlocks. */
export class Waits {
  private readonly awaited = new Map<Waiter, Set<Waiter>>();

  add(waiter: Waiter, other: Waiter): void {
    const reached = new Set([other]);
    for (const one of reached) for (const next of this.awaited.get(one) ?? []) reached.add(next);
    if (reached.has(waiter))
      throw new Error(`Here ${nameOf(waiter)} and ${nameOf(other)} wait for each other.`);
    remember(this.awaited, waiter, () => new Set()).add(other);
  }
}

function nameOf(waiter: Waiter): string {
  return typeof waiter === "string" ? `the check "${waiter}"` : `the shared "${waiter.description}"`;
}
