import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Edit, SavedCommentView } from "../views.ts";
import { edit, plural, useSession } from "./session.ts";

interface Props {
  /** Absent for a new one. */
  comment?: SavedCommentView;
  /** The edit that gives the comment to the chosen line. */
  giving(id: string): Edit;
  onClose(): void;
}

export function CommentDialog({ comment, giving, onClose }: Props): JSX.Element {
  const { save } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const isSending = useRef(false);
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    // A second Enter would make a second comment.
    if (isSending.current) return;
    isSending.current = true;
    const form = new FormData(event.target as HTMLFormElement);
    // The letter stops a spreadsheet from reading it as a number.
    const id = comment?.id ?? `c${crypto.randomUUID().slice(0, 8)}`;
    const cellOf = (column: "text" | "deduction"): Cell =>
      comment?.[column] ?? { sheet: "comments", key: { comment: id }, column, value: "" };
    const edits = [
      edit(cellOf("text"), `${form.get("text")}`),
      edit(cellOf("deduction"), `${form.get("deduction")}`.replace(/^[-−]/, "")),
    ];
    if (
      await save(
        comment ? "the comment, for every student who has it" : "a new comment",
        comment ? edits : [...edits, giving(id)],
      )
    )
      dialog.current?.close();
    else setRefused(true);
    isSending.current = false;
  };
  const remove = async (): Promise<void> => {
    if (comment && (await save("the comment is deleted", [edit(comment.text, "")]))) dialog.current?.close();
  };
  return (
    <dialog ref={dialog} class="card" aria-labelledby="dialog-title" onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="dialog-title">
          {comment ? `Change this comment for ${plural(comment.uses, "student")}` : "New comment"}
        </h2>
        <label class="field">
          <span>Comment</span>
          <input name="text" required defaultValue={comment?.text.value} autoComplete="off" />
        </label>
        <label class="field short">
          <span>Points to take off the lab</span>
          <input
            name="deduction"
            inputMode="decimal"
            placeholder="0"
            defaultValue={comment?.deduction.value}
            autoComplete="off"
          />
        </label>
        {isRefused && (
          <p class="notice" role="alert">
            This was not saved. The reason is at the foot of the page.
          </p>
        )}
        <div class="actions">
          <button type="submit" class="primary">
            Save
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          {comment && (
            <button type="button" onClick={remove}>
              Delete for everyone
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
