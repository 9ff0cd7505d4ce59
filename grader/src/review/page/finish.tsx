import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finish } from "../views.ts";
import { Students, Veiled } from "./parts.tsx";
import { ask, plural, useAnswer, useSession } from "./session.ts";

export function FinishScreen(): JSX.Element | null {
  const { reload, complain } = useSession();
  const finish = useAnswer<Finish>("finish");
  const [isWriting, setWriting] = useState(false);
  if (!finish) return null;
  const { upload, final, leftOut, files } = finish;
  const write = async (): Promise<void> => {
    setWriting(true);
    await ask("finish", {}).catch(complain);
    setWriting(false);
    reload();
  };
  const byReason = new Map<string, string[]>();
  for (const { student, reasons } of leftOut)
    byReason.set(reasons.join(" "), [...(byReason.get(reasons.join(" ")) ?? []), student]);
  return (
    <>
      <div class="top">
        <h1>Finish</h1>
      </div>
      <section class="card">
        <h2>
          {upload
            ? `${plural(upload.count, "grade")} to upload for "${upload.column}"`
            : plural(final, "final grade")}
        </h2>
        <p>
          {upload
            ? scaling(upload)
            : 'For an upload.csv, start "labgrade review" again with --roster and your gradebook.'}
        </p>
        <div class="actions">
          <button type="button" class="primary" disabled={isWriting} onClick={write}>
            {isWriting ? "Writing…" : "Write the files"}
          </button>
          {files.map((name) => (
            <a key={name} href={`api/download/${name}`} download>
              {name}
            </a>
          ))}
        </div>
        <p class="note">
          Import upload.csv, and then feedback.zip. They are also in the class's folder, until a mark changes.
        </p>
      </section>
      {leftOut.length > 0 && (
        <section class="card">
          <h2>{plural(leftOut.length, "student")} left out</h2>
          <table>
            <thead>
              <tr>
                <th>Why</th>
                <th class="wide">Who</th>
              </tr>
            </thead>
            <tbody>
              {[...byReason].map(([reason, ids]) => (
                <tr key={reason}>
                  <td>
                    <Veiled text={reason} student={ids[0]} />
                  </td>
                  <td>
                    <Students ids={ids} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}

function scaling({ max, outOf }: { max: number; outOf: number }): string {
  if (max === outOf) return `The grades are out of ${max}, as in the rubric. They are not scaled.`;
  return `The rubric is out of ${max} and the upload out of ${outOf}, so each grade is multiplied by ${Number((outOf / max).toFixed(4))}.`;
}
