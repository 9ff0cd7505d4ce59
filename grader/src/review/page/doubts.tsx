import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Doubts, DoubtView, StudentView } from "../views.ts";
import { useKeys } from "./keys.ts";
import { Code, Field, Progress, Reported, StudentLink, Students, Veiled } from "./parts.tsx";
import { edit, plural, useAnswer, useSession } from "./session.ts";
import { useVeil } from "./veil.ts";

/** The student's own screen has the rest. */
const CANDIDATE_LINES = 300;

export function DoubtsScreen(): JSX.Element | null {
  const doubts = useAnswer<Doubts>("doubts");
  const { open, all } = useSession().overview.doubts;
  const [chosen, setChosen] = useState<string>();
  if (!doubts) return null;
  const { conflicts, groups, singles } = doubts;
  const current = groups.find(({ key }) => key === chosen) ?? groups.find(({ isOpen }) => isOpen);
  return (
    <>
      <div class="top">
        <h1>What needs you</h1>
        <Progress done={all - open} of={all} what="settled" />
      </div>
      {conflicts.length > 0 && <Conflicts conflicts={conflicts} />}
      {open === 0 && !current && (
        <p class="card">
          Nothing is left to settle. <a href="#mark">Mark by hand</a>, or <a href="#finish">finish</a>.
        </p>
      )}
      <div class="split">
        {groups.length > 0 && (
          <ul class="choices" aria-label="Causes">
            {groups.map((group) => (
              <li key={group.key}>
                <button type="button" aria-current={group === current} onClick={() => setChosen(group.key)}>
                  <span
                    class={group.isOpen ? "symbol undecided" : "symbol passed"}
                    role="img"
                    aria-label={group.isOpen ? "open" : "settled"}
                  >
                    {group.isOpen ? "!" : "✓"}
                  </span>
                  <span class="clipped">
                    <Veiled text={group.cause} student={group.students[0]} />
                  </span>
                  <span class="number">{group.students.length}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
        {current && <Doubt key={current.key} group={current} onDecided={() => setChosen(undefined)} />}
      </div>
      {singles.length > 0 && <Singles singles={singles} />}
    </>
  );
}

function Doubt({ group, onDecided }: { group: DoubtView; onDecided(): void }): JSX.Element {
  const { save } = useSession();
  const { kind, lab, cause, students, stakes, decision, entry, candidates } = group;
  const whom = plural(students.length, "student");
  const decide = (value: string, label: string) => async (): Promise<void> => {
    if (await save(`"${label}" for ${whom}`, [edit(decision, value)])) onDecided();
  };
  const choose = (path: string) => async (): Promise<void> => {
    if (await save(`an entry for ${whom}`, [edit(entry, path)])) onDecided();
  };
  const options = [
    {
      value: "right",
      key: "a",
      label: group.isUnsure ? "Accept" : "Give all the points",
      score: stakes.ifRight,
    },
    {
      value: "50%",
      key: "s",
      label: "Split the difference",
      score: Math.round((stakes.now + stakes.ifRight) * 50) / 100,
    },
    { value: "wrong", key: "k", label: "Keep the score", score: stakes.now },
  ];
  useKeys({
    ...Object.fromEntries(options.map(({ key, value, label }) => [key, decide(value, label)])),
    ...Object.fromEntries(candidates.map((path, nth) => [nth + 1, choose(path)])),
    e: () => document.querySelector<HTMLInputElement>(".field:not(.short) input")?.select(),
  });
  return (
    <section class="card" aria-label="The chosen cause">
      <p class="about">
        {kind} · {lab} · {whom}{" "}
        {group.holdsBack
          ? "with no grade until you decide"
          : "keeping the current score unless you change it"}
      </p>
      <h2>
        <Veiled text={cause} student={students[0]} />
      </h2>
      <div class="actions">
        {candidates.map((path, nth) => (
          <button key={path} type="button" aria-pressed={entry.value === path} onClick={choose(path)}>
            Grade <Veiled text={path} student={students[0]} /> {nth < 9 && <kbd>{nth + 1}</kbd>}
          </button>
        ))}
        {options.map(({ value, key, label, score }) => (
          <button
            key={value}
            type="button"
            aria-pressed={decision.value.toLowerCase() === value}
            onClick={decide(value, label)}
          >
            {label}{" "}
            <span class="muted">
              {score} / {stakes.max}
            </span>{" "}
            <kbd>{key}</kbd>
          </button>
        ))}
        {(decision.value || entry.value) && (
          <button
            type="button"
            onClick={() => save("the doubt is open again", [edit(decision, ""), edit(entry, "")])}
          >
            Take back
          </button>
        )}
      </div>
      <div class="actions">
        <Field label="Another share" cell={decision} placeholder="80%" isNumber />
        <Field
          label="Or grade again with the entry"
          cell={entry}
          placeholder="Main.java {{arguments one}} [[first]] ... [[last]]"
        >
          <kbd>e</kbd>
        </Field>
      </div>
      <p class="note">
        The scores and output shown are from <StudentLink id={students[0] ?? ""} />.
      </p>
      <Reported html={group.evidenceHtml} student={students[0]} />
      {candidates.length > 0 && <Candidates student={students[0] ?? ""} paths={candidates} />}
      {students.length > 1 && <Students ids={students} />}
    </section>
  );
}

function Candidates({ student, paths }: { student: string; paths: string[] }): JSX.Element {
  const code = useAnswer<StudentView>("student", { id: student })?.code ?? [];
  const veil = useVeil(student);
  return (
    <div class="candidates">
      {code
        .filter(({ path }) => paths.includes(path))
        .map(({ path, lines }) => (
          <figure key={path}>
            <figcaption>{veil(path)}</figcaption>
            <div class="lines" tabIndex={0}>
              {lines.slice(0, CANDIDATE_LINES).map((spans, row) => (
                <div key={`${path} ${row + 1}`} class="line" data-number={row + 1}>
                  <Code spans={spans} veil={veil} />
                </div>
              ))}
            </div>
          </figure>
        ))}
    </div>
  );
}

function Conflicts({ conflicts }: Pick<Doubts, "conflicts">): JSX.Element {
  const { save } = useSession();
  return (
    <section class="card">
      <h2>Two markers disagree</h2>
      {conflicts.map(({ about, student, cell, sides }) => (
        <div key={JSON.stringify(cell)} class="actions">
          <span>
            {student && <StudentLink id={student} />} {about}
          </span>
          {sides.map((side) => (
            <button
              key={side}
              type="button"
              onClick={() => save("the conflict is settled", [edit(cell, side)])}
            >
              Keep {side || "it empty"}
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}

function Singles({ singles }: Pick<Doubts, "singles">): JSX.Element {
  return (
    <section class="card">
      <h2>One student at a time</h2>
      <table>
        <tbody>
          {singles.map(({ student, kind, text }) => (
            <tr key={student + text}>
              <th scope="row">
                <StudentLink id={student} />
              </th>
              <td>{kind}</td>
              <td>
                <Veiled text={text} student={student} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
