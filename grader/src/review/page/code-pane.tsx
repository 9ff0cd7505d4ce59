import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Edit, LabView, SavedCommentView, StudentView } from "../views.ts";
import { CommentDialog } from "./comment-dialog.tsx";
import { useKeys } from "./keys.ts";
import { Code } from "./parts.tsx";
import { edit, useSession } from "./session.ts";
import type { Veil } from "./veil.ts";

const KEYED_COMMENTS = 9;
const PAGE_LINES = 15;
/** More would make the page slow. */
const MAX_LINES = 5000;

/** The student's files, with a chosen line that comments go to. */
export function CodePane({ view, veil }: { view: StudentView; veil: Veil }): JSX.Element {
  const { save } = useSession();
  const { code, labs, saved, documents } = view;
  const [{ index, line }, setPlace] = useState({ index: 0, line: 1 });
  const [editing, setEditing] = useState<SavedCommentView | "new">();
  const chosen = useRef<HTMLDivElement>(null);
  useEffect(() => chosen.current?.scrollIntoView({ block: "nearest" }), [index, line]);

  const file = code[index];
  const lines = file?.lines.slice(0, MAX_LINES) ?? [];
  const given = labs.flatMap(({ comments }) => comments).filter((comment) => comment.file === file?.path);
  const lab = (labs.find(({ paths }) => paths.includes(file?.path ?? "")) ?? labs[0]) as LabView;
  const giving = (id: string): Edit => {
    const key = {
      student: view.id,
      lab: lab.id,
      work: view.work,
      file: file?.path ?? "",
      line: `${line}`,
      comment: id,
    };
    return { sheet: "line-comments", key, column: "given", before: "", after: "yes" };
  };
  const toggle =
    ({ id }: SavedCommentView) =>
    (): void => {
      const here = given.find((comment) => comment.id === id && comment.line === line);
      if (file)
        save(here ? "the comment is removed" : `a comment on line ${line}`, [
          here ? edit(here.cell, "") : giving(id),
        ]);
    };
  const move = (by: number) => (): void =>
    setPlace((place) => ({ ...place, line: Math.max(1, Math.min(lines.length, place.line + by)) }));
  const turn = (by: number) => (): void =>
    setPlace({ index: (index + by + code.length) % code.length || 0, line: 1 });
  useKeys({
    ...Object.fromEntries(saved.slice(0, KEYED_COMMENTS).map((comment, nth) => [nth + 1, toggle(comment)])),
    ...{ j: move(1), k: move(-1), J: move(PAGE_LINES), K: move(-PAGE_LINES), t: turn(1), T: turn(-1) },
    c: file && (() => setEditing("new")),
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(by)();
  };
  const onClick = ({ target }: MouseEvent): void => {
    const number = (target as HTMLElement).closest<HTMLElement>("[data-number]")?.dataset.number;
    if (number) setPlace({ index, line: Number(number) });
  };

  return (
    <section class="source" aria-label="Code">
      <div class="tabs">
        {code.map(({ path }, nth) => (
          <button
            key={path}
            type="button"
            aria-pressed={nth === index}
            onClick={() => setPlace({ index: nth, line: 1 })}
          >
            {veil(path)}
          </button>
        ))}
        {documents.map(({ path, address }) => (
          <a key={path} href={address} target="_blank" rel="noreferrer">
            {veil(path)} ↗
          </a>
        ))}
      </div>
      <section
        class="lines"
        aria-label={`Line ${line} is chosen`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        {!file && <p class="note">There is no source file.</p>}
        {lines.map((spans, row) => (
          <Fragment key={`${index} ${row + 1}`}>
            <div
              class={row + 1 === line ? "line chosen" : "line"}
              data-number={row + 1}
              ref={row + 1 === line ? chosen : undefined}
            >
              <Code spans={spans} veil={veil} />
            </div>
            {given
              .filter((comment) => comment.line === row + 1)
              .map(({ id, cell }) => (
                <p key={id} class="comment">
                  <CommentText comment={saved.find((one) => one.id === id)} />
                  <button type="button" onClick={() => save("the comment is removed", [edit(cell, "")])}>
                    Remove
                  </button>
                </p>
              ))}
          </Fragment>
        ))}
        {file && file.lines.length > MAX_LINES && (
          <p class="note">The lines after {MAX_LINES} are not shown.</p>
        )}
      </section>
      <div class="saved">
        <button type="button" disabled={!file} onClick={() => setEditing("new")}>
          New comment on line {line} <kbd>c</kbd>
        </button>
        {saved.map((comment, nth) => (
          <span key={comment.id} class="joined">
            <button type="button" disabled={!file} onClick={toggle(comment)}>
              {nth < KEYED_COMMENTS && <kbd>{nth + 1}</kbd>} <CommentText comment={comment} />
            </button>
            <button
              type="button"
              aria-label={`Edit "${comment.text.value}"`}
              onClick={() => setEditing(comment)}
            >
              ✎
            </button>
          </span>
        ))}
        <p class="note keys">
          <kbd>j</kbd> <kbd>k</kbd> line · <kbd>t</kbd> next file · <kbd>m</kbd> type a mark · <kbd>[</kbd>{" "}
          <kbd>]</kbd> any student
        </p>
      </div>
      {editing && (
        <CommentDialog
          comment={editing === "new" ? undefined : editing}
          giving={giving}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}

function CommentText({ comment }: { comment?: SavedCommentView }): JSX.Element {
  const deduction = comment?.deduction.value ?? "";
  return (
    <span class="words">
      {comment?.text.value} {/[1-9]/.test(deduction) && <strong class="failed">−{deduction}</strong>}
    </span>
  );
}
