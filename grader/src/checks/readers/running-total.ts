// Of all the numbers in a reply, the change and the new total are the two that keep adding up.
import { best, remember } from "../../base/collections.ts";
import type { Reply } from "../rules/reply.ts";
import { type Figure, figuresIn, learnTrust, type Trust } from "./figures.ts";
import type { FoundNumber } from "./numbers.ts";

/** What one reply did to the total. */
export interface Step {
  reply: Reply;
  from: number;
  change: number;
  to: number;
  /** Where the two numbers stand, unless they went without saying. */
  changeAt?: Figure;
  toAt?: Figure;
  previous?: Step;
}

export interface TotalRules {
  start: number;
  /** What the two numbers are, for a student whose reply cannot be read: "the amount and then the balance". */
  facts: string;
  /** By default, whether `to` is `from + change`. */
  addsUp?(from: number, change: number, to: number): boolean;
  /** By default, the step's `to`. */
  nextStart?(step: Step): number;
  /** Hints, for a program whose numbers do not add up. They need not be always right. */
  mayBeChange?(number: FoundNumber, reply: Reply): boolean;
  mayBeTotal?(number: FoundNumber): boolean;
  /** Words that stand for a change of 0. */
  noChange?: RegExp;
  /** Words that may make a change negative, beside the usual ones such as "lost". */
  decrease?: RegExp;
  /** A total that may go without saying when it is reached. */
  goal?: number;
}

interface Pair {
  change: Figure;
  total: Figure;
}

const UNSAID = { index: -1, length: 0, before: "", after: "", slot: "" };
const unsaid = (value: number): Figure => ({ ...UNSAID, value, written: value });
const isSaid = ({ index }: Figure): boolean => index >= 0;
const MOSTLY = 0.5;
const ROUNDING = 1e-9;

/** Whether a number of the earlier reply and another of its own reply add up to it. */
function isSum(total: Figure, earlier: Figure[], own: Figure[]): boolean {
  const changes = own.filter(({ index, value }) => index !== total.index && value !== 0);
  return earlier.some((from) =>
    changes.some(({ value }) => Math.abs(from.written + value - total.written) < ROUNDING),
  );
}

/** Follows a total, such as a balance or a score, through replies that each show a change and the new total. */
export class RunningTotal {
  /** One for each of the replies. */
  readonly steps: Step[] = [];
  private readonly figuresByText = new Map<string, Figure[]>();
  private asChange: Trust;
  private asTotal: Trust;

  /** A first reading goes by the hints and the sums. The second trusts the slots that the first one mostly used. */
  constructor(
    replies: Reply[],
    private readonly rules: TotalRules,
  ) {
    const { steps } = this;
    const figures = replies.map((reply) => this.figuresOf(reply));
    const readAll = (): void => {
      for (const [n, reply] of replies.entries()) steps[n] = this.read(reply, steps[n - 1]);
    };
    this.asChange = learnTrust(figures, (one, n) => rules.mayBeChange?.(one, replies[n] as Reply) ?? true);
    this.asTotal = learnTrust(
      figures,
      (one, n) => rules.mayBeTotal?.(one) || isSum(one, figures[n - 1] ?? [], figures[n] ?? []),
    );
    readAll();
    // From 0, the change and the total are one number, and teach nothing about which is which.
    const telling = figures.map((own, n) => (steps[n]?.from === 0 ? [] : own));
    this.asChange = learnTrust(telling, (one, n) => one === steps[n]?.changeAt, MOSTLY);
    this.asTotal = learnTrust(telling, (one, n) => one === steps[n]?.toAt);
    readAll();
  }

  /** Reads a further reply of the same program. Without `previous`, it is the first of its run. */
  read(reply: Reply, previous?: Step): Step {
    const { start, nextStart, facts } = this.rules;
    const from = previous ? (nextStart?.(previous) ?? previous.to) : start;
    const pair = this.likeliestPair(reply, from);
    if (!pair) {
      const message = `I could not read this reply. Show ${facts}, in digits.`;
      throw reply.failure(message, { unsure: /\d/.test(reply.answer) });
    }
    const [changeAt, toAt] = [pair.change, pair.total].map((one) => (isSaid(one) ? one : undefined));
    return { reply, from, change: pair.change.value, to: pair.total.written, changeAt, toAt, previous };
  }

  /** Whether the reply shows a change, in the words that the steps have for one. */
  showsChange(reply: Reply): boolean {
    const slots = new Set(this.steps.map(({ changeAt }) => changeAt?.slot));
    return this.figuresOf(reply).some(({ slot }) => slots.has(slot));
  }

  private figuresOf({ text }: Reply): Figure[] {
    return remember(this.figuresByText, text, () => figuresIn(text, this.rules.decrease));
  }

  /**
   * Takes the pairs that add up, if any do; of those, the ones in the likeliest slots; and of those, one that has
   * the change first. So a right reply is read rightly, and a wrong one by the program's usual slots.
   */
  private likeliestPair(reply: Reply, from: number): Pair | undefined {
    const { addsUp = (from, change, to) => Math.abs(from + change - to) < ROUNDING } = this.rules;
    const totals = this.possibleTotals(reply, from);
    const pairs = this.possibleChanges(reply).flatMap((change) =>
      totals.flatMap((total) => (isSaid(total) && total.index === change.index ? [] : { change, total })),
    );
    const fitting = pairs.filter(({ change, total }) => addsUp(from, change.value, total.written));
    const possible = fitting.length > 0 ? fitting : pairs.filter(({ total }) => isSaid(total));
    const likeliest = best(possible, ({ change, total }) => this.asChange(change) * this.asTotal(total));
    return likeliest.find(({ change, total }) => change.index < total.index) ?? likeliest[0];
  }

  private possibleChanges(reply: Reply): Figure[] {
    const { noChange } = this.rules;
    const said = this.figuresOf(reply).filter((figure) => this.asChange(figure) > 0);
    return noChange && reply.text.search(noChange) !== -1 ? [...said, unsaid(0)] : said;
  }

  private possibleTotals(reply: Reply, from: number): Figure[] {
    const { mayBeTotal, goal = from } = this.rules;
    // A total is taken as written, so of a number that words give two signs, one will do.
    const totals = this.figuresOf(reply).filter(
      ({ index, written }, nth, all) => index !== all[nth + 1]?.index || written !== all[nth + 1]?.written,
    );
    // A right total in the next prompt does not make up for a wrong one that the answer calls new.
    const promptLine = reply.waits ? reply.text.trimEnd().lastIndexOf("\n") : Infinity;
    const inAnswer = totals.filter(({ index }) => index < promptLine);
    const isCalledNew = (one: Figure): boolean =>
      /\b(?:new|now)\b\D*$/.test(one.before) && !!mayBeTotal?.(one);
    const said = inAnswer.some(isCalledNew) ? inAnswer : totals;
    return said.some((one) => this.asTotal(one) > MOSTLY) ? said : [...said, unsaid(from), unsaid(goal)];
  }
}
