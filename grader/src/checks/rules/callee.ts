import { bareName } from "../../base/text.ts";
import type { Call } from "../../course/calls.ts";
import { type Expression, form, type Statement, type Value } from "../../course/value.ts";
import type { Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import type { Subject } from "../breakdown.ts";
import type { Made } from "../calls/explain.ts";
import { failureToLoad, judgeCall, sessionOf, showMade } from "../calls/judge.ts";
import { show } from "../calls/show.ts";
import { isOfKind } from "../calls/values.ts";
import { Failure } from "../finding.ts";
import { Awaits } from "./awaits.ts";
import { toExpression, toPlain } from "./plain-values.ts";

export type CallScript<Result> = (code: Callee) => Promise<Result>;

/** What one call brought. */
export interface Returned {
  /** As plain JavaScript: any list is an array, and nothing is null. */
  value: unknown;
  printed: string;
  /** As they were after the call. */
  arguments: unknown[];
  /** Fails the check unless this is the value, compared as in a .calls file. */
  expect(value: unknown): void;
  /** A failure that starts with the call and its value. `problem` ends that sentence. */
  failure(problem: string): Failure;
}

/** What the callees of one script have in common. */
interface Session {
  talk: Talk;
  subject: Subject;
  made: Made[];
  awaits: Awaits;
}

const AS_IT_IS = { strictness: "normal", ignoreCase: false } as const;

/** The student's code, or one of its objects. Every method fails the check if the code crashes or loops. */
export class Callee {
  private constructor(
    private readonly session: Session,
    /** The variable that holds the object. */
    private readonly variable?: Expression,
  ) {}

  /** @internal */
  static async play<Result>(talk: Talk, subject: Subject, script: CallScript<Result>): Promise<Result> {
    const failure = failureToLoad(talk.turns[0] as Turn, subject);
    if (failure) throw failure;
    const awaits = new Awaits();
    try {
      return await script(new Callee({ talk, subject, made: [], awaits }));
    } finally {
      awaits.requireFinished();
    }
  }

  /** Calls a function, or a method of the object. */
  call(name: string, ...given: unknown[]): Promise<Returned> {
    return this.watch("call", async () =>
      this.returnedBy(await this.make([{ expression: this.callOf(name, given), shows: true }])),
    );
  }

  /** Makes the same call many times, quickly, and returns the values. */
  callMany(count: number, name: string, ...given: unknown[]): Promise<unknown[]> {
    return this.watch("callMany", async () => {
      const statement = { expression: this.callOf(name, given), shows: true };
      const first = await this.make(Array.from({ length: count }, () => statement));
      return Array.from({ length: count }, (_, offset) => this.returnedBy(first + offset).value);
    });
  }

  /** Fails the check unless the call throws. */
  expectThrow(name: string, ...given: unknown[]): Promise<void> {
    return this.watch(
      "expectThrow",
      async () => void (await this.make([{ expression: this.callOf(name, given) }], [])),
    );
  }

  /** Calls a constructor, or anything else that returns an object. The object stays in the program. */
  create(name: string, ...given: unknown[]): Promise<Callee> {
    return this.watch("create", async () => {
      const number = this.session.made.filter(({ call }) => call.statement.stores).length + 1;
      const stores = `${name.charAt(0).toLowerCase()}${name.slice(1)}${number}`;
      await this.make([{ expression: this.callOf(name, given), stores }]);
      return new Callee(this.session, form("variable", stores));
    });
  }

  /** Reads a variable of the program, or a field of the object. */
  read(name: string): Promise<Returned> {
    return this.watch("read", async () => {
      const expression = this.variable
        ? form("field", name, [this.variable])
        : form("variable", this.declared(name));
      return this.returnedBy(await this.make([{ expression, shows: true }]));
    });
  }

  /** A value as the student's language writes it. */
  show(value: unknown): string {
    return show(Callee.expressionOf(value), this.session.subject.notation);
  }

  private static expressionOf(value: unknown): Expression {
    return toExpression(value, (object) => (object instanceof Callee ? object.variable : undefined));
  }

  private watch<Result>(method: string, work: () => Promise<Result>): Promise<Result> {
    this.session.awaits.requireFinished();
    return this.session.awaits.watch(`code.${method}`, work());
  }

  private declared(name: string): string {
    if (this.session.subject.functions.some((known) => bareName(known) === bareName(name))) return name;
    throw new Error(`To call ${name}, name it in lab.yaml, as in "functions: [${name}]".`);
  }

  private callOf(name: string, given: unknown[]): Expression {
    const items = given.map(Callee.expressionOf);
    return this.variable
      ? form("method", name, [this.variable, ...items])
      : form("call", this.declared(name), items);
  }

  /** Returns the place of the first statement among all that were made. */
  private async make(statements: Statement[], throws?: string[]): Promise<number> {
    const { talk, made } = this.session;
    const [first, firstTurn] = [made.length, talk.turns.length];
    // A rule may go on after it has caught a failure.
    const last = talk.turns.at(-1) as Turn;
    if (last.result) await talk.send(statements);
    for (const [offset, statement] of statements.entries()) {
      made.push({ call: { line: 0, statement, throws }, turn: talk.turns[firstTurn + offset] ?? last });
      this.judge(made, first + offset);
    }
    return first;
  }

  private judge(made: Made[], index: number): void {
    const failure = judgeCall(made, index, AS_IT_IS, this.session.subject);
    if (failure) throw failure;
  }

  private returnedBy(index: number): Returned {
    const { made, subject } = this.session;
    const { call, turn } = made[index] as Made;
    const { value, arguments: given } =
      turn.result?.kind === "returned" ? turn.result : { value: null, arguments: [] };
    const failure = (problem: string): Failure => {
      const claim = `${showMade({ call, turn }, subject.notation)} returned ${show(value, subject.notation)}`;
      const dialogue = index > 0 ? sessionOf(made.slice(0, index + 1), subject.notation) : undefined;
      return new Failure({ message: problem ? `${claim}: ${problem}` : `${claim}.`, dialogue });
    };
    if (isOfKind(value, "circular", "huge", "deep")) throw failure("");
    return {
      value: toPlain(value),
      printed: turn.text,
      arguments: given.map(toPlain),
      expect: (expected) => {
        const expecting: Call = { ...call, returns: Callee.expressionOf(expected) as Value };
        this.judge([...made.slice(0, index), { call: expecting, turn }], index);
      },
      failure,
    };
  }
}
