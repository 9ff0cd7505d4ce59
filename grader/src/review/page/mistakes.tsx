import type { JSX } from "preact";
import type { MistakeGroup, Mistakes } from "../views.ts";
import { Reported, Students, Veiled } from "./parts.tsx";
import { linkTo, plural, useAnswer } from "./session.ts";

export function MistakesScreen({ query }: { query: URLSearchParams }): JSX.Element | null {
  const mistakes = useAnswer<Mistakes>("mistakes");
  if (!mistakes) return null;
  const { checks, submissions } = mistakes;
  const hasSeveralLabs = checks.some(({ lab }) => lab !== checks[0]?.lab);
  const current =
    checks.find(({ lab, id }) => lab === query.get("lab") && id === query.get("check")) ?? checks[0];
  return (
    <>
      <div class="top">
        <h1>What the class got wrong</h1>
        <span class="muted">{plural(submissions, "submission")}</span>
      </div>
      {!current && <p class="card">Nobody has failed a check.</p>}
      {current && (
        <div class="split">
          <ul class="choices" aria-label="Checks">
            {checks.map((check) => (
              <li key={check.lab + check.id}>
                <a
                  href={linkTo("mistakes", { lab: check.lab, check: check.id })}
                  aria-current={check === current}
                >
                  <span class="clipped">
                    {check.title} {hasSeveralLabs && <span class="muted">{check.lab}</span>}
                  </span>
                  <span class="number">{check.count}</span>
                </a>
              </li>
            ))}
          </ul>
          <Groups lab={current.lab} check={current.id} />
        </div>
      )}
    </>
  );
}

function Groups(query: { lab: string; check: string }): JSX.Element {
  const groups = useAnswer<MistakeGroup[]>("mistake", query) ?? [];
  return (
    <div>
      {groups.map(({ summary, students, exampleHtml }) => (
        <section key={students[0]} class="card">
          <div class="heading">
            <h2>
              <Veiled text={summary} student={students[0]} />
            </h2>
            <span class="number">{plural(students.length, "student")}</span>
          </div>
          <Reported html={exampleHtml} student={students[0]} />
          <Students ids={students} />
        </section>
      ))}
    </div>
  );
}
