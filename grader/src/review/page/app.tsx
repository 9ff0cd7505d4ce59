import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Edit, Overview } from "../views.ts";
import { DoubtsScreen } from "./doubts.tsx";
import { FinishScreen } from "./finish.tsx";
import { forgetKeys, press, useKeys } from "./keys.ts";
import { MarkScreen } from "./mark.tsx";
import { MistakesScreen } from "./mistakes.tsx";
import { ask, plural, type Session, SessionContext } from "./session.ts";
import { SimilarScreen } from "./similar.tsx";

const SCREENS: Record<
  string,
  [title: string, screen: (props: { query: URLSearchParams }) => JSX.Element | null]
> = {
  doubts: ["Needs you", DoubtsScreen],
  mark: ["Mark", MarkScreen],
  mistakes: ["Mistakes", MistakesScreen],
  similar: ["Similar work", SimilarScreen],
  finish: ["Finish", FinishScreen],
};
const REGRADE_POLL_MS = 700;

export function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const [overview, setOverview] = useState<Overview>();
  const [revision, setRevision] = useState(0);
  const [hidesNames, setHidesNames] = useState(localStorage.getItem("hides-names") === "yes");
  const [status, setStatus] = useState({ text: "", isProblem: false });
  const done = useRef<{ what: string; edits: Edit[] }[]>([]);

  const reload = (): void => setRevision((number) => number + 1);
  const complain = (error: unknown): void => {
    forgetKeys();
    setStatus({ text: (error as Error).message, isProblem: true });
  };
  const send = async (message: string, edits: Edit[]): Promise<boolean> => {
    setStatus({ text: "Saving…", isProblem: false });
    const isSaved = await ask("change", edits).then(() => true, complain);
    if (isSaved) setStatus({ text: message, isProblem: false });
    reload();
    return isSaved === true;
  };
  const undo = (): void => {
    const last = done.current.pop();
    if (last)
      send(
        `Undone: ${last.what}.`,
        last.edits.map((one) => ({ ...one, before: one.after, after: one.before })),
      );
  };
  const toggleNames = (): void => {
    localStorage.setItem("hides-names", hidesNames ? "no" : "yes");
    setHidesNames(!hidesNames);
    setStatus({ text: "", isProblem: false });
  };

  useLayoutEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
    // A spreadsheet or another tab may have changed the files.
    addEventListener("focus", reload);
  }, []);
  useLayoutEffect(() => {
    let isWanted = true;
    ask<Overview>("overview").then((answer) => isWanted && setOverview(answer), complain);
    return () => {
      isWanted = false;
    };
  }, [revision]);
  useEffect(() => {
    if (!overview?.regrading.left || overview.regrading.problem) return;
    const timer = setTimeout(reload, REGRADE_POLL_MS);
    return () => clearTimeout(timer);
  }, [overview]);
  useKeys({ u: undo, h: toggleNames });

  const names = useMemo(
    () =>
      new Map(
        overview?.students.map(({ id, name }, index) => [id, hidesNames ? `Student ${index + 1}` : name]),
      ),
    [overview, hidesNames],
  );
  const session: Session | undefined = overview && {
    overview,
    revision,
    hidesNames,
    reload,
    complain,
    nameOf: (id) => names.get(id) ?? (hidesNames ? "A student" : id),
    async save(what, edits) {
      const tidy = edits.map((one) => ({ ...one, after: one.after.trim() }));
      const isSaved = await send(`Saved: ${what}.`, tidy);
      if (isSaved) done.current.push({ what, edits: tidy });
      return isSaved;
    },
  };

  const [name = "", query] = hash.slice(1).split("?");
  const current = Object.hasOwn(SCREENS, name) ? name : "doubts";
  const [, Screen] = SCREENS[current] as (typeof SCREENS)[string];
  const counts: Record<string, number | undefined> = {
    doubts: overview?.doubts.open,
    mark: overview?.students.filter(({ isUnmarked }) => isUnmarked).length,
  };
  const { left = 0, problem } = overview?.regrading ?? {};
  return (
    <>
      <header class="masthead">
        <strong class="course">{overview?.title ?? "labgrade review"}</strong>
        <nav aria-label="Screens">
          {Object.entries(SCREENS).map(([id, [title]]) => (
            <a key={id} href={`#${id}`} aria-current={id === current && "page"}>
              {title} {!!counts[id] && <span class="count">{counts[id]}</span>}
            </a>
          ))}
        </nav>
        <label>
          <input type="checkbox" checked={hidesNames} onChange={toggleNames} /> Hide names <kbd>h</kbd>
        </label>
      </header>
      <main class={current}>
        {session && (
          <SessionContext.Provider value={session}>
            <Screen query={new URLSearchParams(query)} />
          </SessionContext.Provider>
        )}
      </main>
      <footer class={status.isProblem ? "status problem" : "status"}>
        <p role="status">{status.text}</p>
        {left > 0 && (
          <p>
            {problem
              ? `${plural(left, "student")} cannot be graded again. ${problem}`
              : `Grading ${plural(left, "student")} again…`}
          </p>
        )}
        <button type="button" onClick={() => press("u")} disabled={done.current.length === 0}>
          Undo <kbd>u</kbd>
        </button>
      </footer>
    </>
  );
}
