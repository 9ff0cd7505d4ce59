// Small pieces that several screens use.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell, Edit, Span } from "../views.ts";
import { idle } from "./busy.ts";
import { edit, linkTo, plural, useSession } from "./session.ts";
import { useVeil, type Veil } from "./veil.ts";

const FEW_STUDENTS = 8;

/** A part of a report. The server has escaped all text in it, and the page's policy lets no script in it run. */
export function Reported({
  html,
  student,
  paths,
}: {
  html: string;
  student?: string;
  paths?: string[];
}): JSX.Element {
  const veil = useVeil(student, paths);
  const veiled = html.replace(/(?<=>)[^<]+/g, (text) => veil(text));
  return <div class="reported" dangerouslySetInnerHTML={{ __html: veiled }} />;
}

/** A text about one student. */
export function Veiled({ text, student }: { text: string; student?: string }): JSX.Element {
  return <>{useVeil(student)(text)}</>;
}

export function StudentLink({ id }: { id: string }): JSX.Element {
  return (
    <a href={linkTo("mark", { student: id })}>
      <bdi>{useSession().nameOf(id)}</bdi>
    </a>
  );
}

export function Students({ ids }: { ids: string[] }): JSX.Element {
  const links = ids.map((id, index) => [index > 0 && " · ", <StudentLink key={id} id={id} />]);
  if (ids.length <= FEW_STUDENTS) return <p class="students">{links}</p>;
  return (
    <details class="students">
      <summary>{plural(ids.length, "student")}</summary>
      {links}
    </details>
  );
}

export function Progress({ done, of, what }: { done: number; of: number; what: string }): JSX.Element {
  return (
    <label class="progress">
      <progress value={of === 0 ? 1 : done} max={of || 1} /> {done} of {of} {what}
    </label>
  );
}

export function Code({ spans, veil }: { spans: Span[]; veil: Veil }): JSX.Element {
  // For a student called Max, Math.max must not be hidden.
  const shown = (text: string, style: string): string =>
    style === "comment" || style === "string" ? veil(text) : text;
  return (
    <code>
      {spans.map(([text, style]) =>
        style ? <span class={`code-${style}`}>{shown(text, style)}</span> : text,
      )}
    </code>
  );
}

interface FieldProps {
  label: string;
  cell: Cell;
  /** After the box, as in "/ 2". */
  children?: ComponentChildren;
  isNumber?: boolean;
  placeholder?: string;
  /** What else changes with it. */
  also?: Edit[];
}

/**
 * Saves on Enter or on losing focus, but not on Escape. A draft remembers the cell's old value, so it cannot
 * overwrite a newer one unnoticed.
 */
export function Field({ label, cell, children, isNumber, placeholder, also = [] }: FieldProps): JSX.Element {
  const { save } = useSession();
  const [draft, setDraft] = useState<Edit>();
  const unsent = useRef<Edit>(undefined);
  const type = (after: string): void => {
    unsent.current = { ...(unsent.current ?? edit(cell, "")), after };
    setDraft(unsent.current);
  };
  const commit = async (): Promise<void> => {
    const typed = unsent.current;
    unsent.current = undefined;
    if (typed && typed.after.trim() !== typed.before) await save(label.toLowerCase(), [typed, ...also]);
    // Until then, the cell has its old value.
    await idle();
    setDraft(unsent.current);
  };
  return (
    <label class={isNumber ? "field short" : "field"}>
      <span>{label}</span>
      <input
        inputMode={isNumber ? "decimal" : undefined}
        placeholder={placeholder}
        value={draft?.after ?? cell.value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={commit}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") unsent.current = undefined;
          if (key === "Enter" || key === "Escape") currentTarget.blur();
        }}
      />
      {children}
    </label>
  );
}
