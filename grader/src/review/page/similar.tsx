import type { JSX } from "preact";
import type { PairSide, SimilarPair } from "../views.ts";
import { Code, StudentLink } from "./parts.tsx";
import { linkTo, useAnswer, useSession } from "./session.ts";
import { useVeil } from "./veil.ts";

const queryOf = ({ lab, students: [one, other] }: SimilarPair): Record<string, string> => ({
  lab,
  one,
  other,
});

export function SimilarScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const { nameOf } = useSession();
  const pairs = useAnswer<SimilarPair[]>("similar");
  const hasSeveralLabs = pairs?.some(({ lab }) => lab !== pairs[0]?.lab);
  const current = pairs?.find((pair) => `${new URLSearchParams(queryOf(pair))}` === `${query}`) ?? pairs?.[0];
  return (
    <>
      <div class="top">
        <h1>Similar work</h1>
        <span class="muted">
          Programs can be alike for good reasons, such as a lecture's example. Nothing here changes a grade.
        </span>
      </div>
      {!current && (
        <p class="card">
          {pairs
            ? "No two programs share much, beyond the starter and what many in the class have."
            : "Comparing the programs…"}
        </p>
      )}
      {current && (
        <div class="workbench">
          <ul class="choices" aria-label="Pairs">
            {pairs?.map((pair) => (
              <li key={linkTo("similar", queryOf(pair))}>
                <a href={linkTo("similar", queryOf(pair))} aria-current={pair === current}>
                  <span class="names">
                    <bdi>{nameOf(pair.students[0])}</bdi>
                    <br />
                    <bdi>{nameOf(pair.students[1])}</bdi>{" "}
                    {hasSeveralLabs && <span class="muted">{pair.lab}</span>}
                  </span>
                  <span class="number">{Math.round(pair.share * 100)}%</span>
                </a>
              </li>
            ))}
          </ul>
          <Sides pair={current} />
        </div>
      )}
    </>
  );
}

function Sides({ pair }: { pair: SimilarPair }): JSX.Element {
  const sides = useAnswer<PairSide[]>("pair", queryOf(pair)) ?? [];
  return (
    <>
      {sides.map((side, nth) => (
        <Side key={side.student} {...side} which={nth === 0 ? "first" : "second"} />
      ))}
    </>
  );
}

function Side({ student, code, which }: PairSide & { which: string }): JSX.Element {
  const veil = useVeil(
    student,
    code.map(({ path }) => path),
  );
  return (
    <div class="source">
      <h2 class="tabs">
        <StudentLink id={student} />
      </h2>
      <section class="lines" aria-label={`The ${which} program. Marked lines are in both.`} tabIndex={0}>
        {code.map(({ path, lines, matched }) => [
          <p key={path} class="note">
            {veil(path)}
          </p>,
          lines.map((spans, row) => (
            <div
              key={`${path} ${row + 1}`}
              class={matched.includes(row + 1) ? "line matched" : "line"}
              data-number={row + 1}
            >
              <Code spans={spans} veil={veil} />
            </div>
          )),
        ])}
      </section>
    </div>
  );
}
