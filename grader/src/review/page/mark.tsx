import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Edit, LabView, StudentView } from "../views.ts";
import { CodePane } from "./code-pane.tsx";
import { press, useKeys } from "./keys.ts";
import { Field, Progress, Reported } from "./parts.tsx";
import { edit, goTo, linkTo, useAnswer, useSession } from "./session.ts";
import { useVeil, type Veil } from "./veil.ts";

export function MarkScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const { overview, nameOf, save } = useSession();
  const { students } = overview;
  // Marking the student must not move the screen on by itself.
  const first = useRef((students.find(({ isUnmarked }) => isUnmarked) ?? students[0])?.id ?? "");
  const id = query.get("student") ?? first.current;
  const view = useAnswer<StudentView>("student", { id });
  const isByPointer = useRef(false);
  const paths = view && [...view.code, ...view.documents].map(({ path }) => path);
  const veil = useVeil(id, paths);

  const position = students.findIndex((student) => student.id === id);
  const [before, after] = [students.slice(0, position), students.slice(position + 1)];
  const go = (student: { id: string } | undefined): void => {
    if (student) goTo(linkTo("mark", { student: student.id }));
  };
  const next = (): void => go([...after, ...before].find(({ isUnmarked }) => isUnmarked));
  const previous = (): void => go([...after, ...before].findLast(({ isUnmarked }) => isUnmarked));
  const fullMarks = async (): Promise<void> => {
    if (!view) return;
    const edits = view.labs.flatMap(fullMarksFor);
    if (edits.length === 0 || (await save(`full marks for ${nameOf(id)}`, edits))) next();
  };
  const toFirstMark = (): void =>
    (document.querySelector<HTMLInputElement>(".marks > .field input") ?? openOverride())?.select();
  useKeys({
    n: next,
    p: previous,
    f: fullMarks,
    m: toFirstMark,
    "]": () => go(after[0]),
    "[": () => go(before.at(-1)),
  });

  const withWork = students.filter(({ hasWork }) => hasWork);
  return (
    <>
      <div class="top">
        <h1>
          <bdi>{nameOf(id)}</bdi>
        </h1>
        <div class="actions">
          <select
            aria-label="Student"
            value={id}
            onPointerDown={() => {
              isByPointer.current = true;
            }}
            onKeyDown={({ key, currentTarget }) => {
              isByPointer.current = false;
              if (key === "Escape") currentTarget.blur();
            }}
            onChange={({ currentTarget }) => {
              go({ id: currentTarget.value });
              // Otherwise, the next "f" would select a name that starts with f.
              if (isByPointer.current) currentTarget.blur();
            }}
          >
            {students.map((student) => (
              <option key={student.id} value={student.id}>
                {nameOf(student.id)}
              </option>
            ))}
          </select>
          <button type="button" onClick={() => press("p")}>
            Previous unmarked <kbd>p</kbd>
          </button>
          <button type="button" onClick={() => press("n")}>
            Next unmarked <kbd>n</kbd>
          </button>
          <button type="button" class="primary" onClick={() => press("f")}>
            Full marks and next <kbd>f</kbd>
          </button>
          <Progress
            done={withWork.filter(({ isUnmarked }) => !isUnmarked).length}
            of={withWork.length}
            what="marked"
          />
        </div>
      </div>
      {view && (
        <div class="workbench" key={view.id}>
          <CodePane view={view} veil={veil} />
          <section
            class={view.labs.length === 1 ? "results one-lab" : "results"}
            aria-label="Marks and results"
            tabIndex={0}
          >
            {view.concerns.map((text) => (
              <p key={text} class="notice">
                {veil(text)}
              </p>
            ))}
            {view.labs.map((lab) => (
              <Marks key={lab.id} lab={lab} veil={veil} />
            ))}
            {view.labs.map((lab) => (
              <Reported key={lab.id} html={lab.resultsHtml} student={id} paths={paths} />
            ))}
          </section>
        </div>
      )}
    </>
  );
}

/** With no manual check, the only mark to type is the whole score. */
function openOverride(): HTMLInputElement | null {
  document.querySelector(".marks details")?.setAttribute("open", "");
  return document.querySelector(".marks details [inputmode=decimal]");
}

/** A mark that has been typed stays. */
function fullMarksFor({ manual, together, override }: LabView): Edit[] {
  return together || override.value
    ? []
    : manual.flatMap(({ cell, max }) => (cell.value ? [] : edit(cell, `${max}`)));
}

function Marks({ lab, veil }: { lab: LabView; veil: Veil }): JSX.Element {
  const { save } = useSession();
  const { title, score, max, manual, together, earlier, override, entry, remark } = lab;
  return (
    <div class="card marks">
      <div class="heading">
        <h2>{title}</h2>
        <span class="number">
          {score ?? "–"} / {max}
        </span>
      </div>
      {earlier && (
        <p class="notice">
          For earlier work, or an earlier rubric: {veil(earlier.summary)}{" "}
          {earlier.edits.length > 0 && (
            <button type="button" onClick={() => save("the earlier marks", earlier.edits)}>
              Keep these marks
            </button>
          )}
        </p>
      )}
      {together && (
        <p class="note">
          These checks have a combined mark of {together.value}. Marking them one by one replaces it.
        </p>
      )}
      {manual.map((check) => (
        <Field
          key={check.cell.column}
          label={check.title}
          cell={check.cell}
          also={together && [edit(together, "")]}
          isNumber
        >
          / {check.max}
        </Field>
      ))}
      <details open={!!(remark.value || override.value || entry.value) || score === undefined}>
        <summary>Remark, override and entry</summary>
        <Field label="Remark" cell={remark} />
        <Field label="Override the whole score" cell={override} isNumber>
          / {max}
        </Field>
        <Field label="Entry" cell={entry} placeholder="Main.java [[first line]]" />
      </details>
    </div>
  );
}
