// Behaviour is judged whatever the wording, so the reference must pass with other words too.
import type { Lab } from "../../course/lab.ts";
import type { Sources } from "../../languages/language.ts";
import type { Specimen } from "./specimens.ts";

/** No fact changes, and no picture. */
function reword(text: string): string {
  return text.replace(/^(?=.*(\p{L})(?!\1)\p{L})[ \t]*/gmu, "$&Well, ");
}

/** With "exact" and "layout", the author has said that the text is the task. */
export function rewordedReference(lab: Lab, sources: Sources): Specimen[] {
  const promising = lab.checks.filter(
    ({ kind, strictness }) => kind === "behaviour" && strictness !== "exact" && strictness !== "layout",
  );
  if (!lab.isRun || promising.length === 0) return [];
  const adviceFor = (id: string): string | undefined => {
    const check = promising.find((one) => [one.id, `${one.id}-hidden`].includes(id));
    if (check?.judgedBy !== "fixtures") return check && "";
    return '\n      If the wording is free, use "strictness: facts". If it is part of the task, use "kind: format".';
  };
  return [
    {
      role: "rewording",
      name: 'each line starts with "Well, "',
      sources,
      reword,
      objections: ({ checks }) =>
        checks.flatMap(({ id, status, message }) =>
          status === "failed" && adviceFor(id) !== undefined ? `fails ${id}: ${message}${adviceFor(id)}` : [],
        ),
    },
  ];
}
