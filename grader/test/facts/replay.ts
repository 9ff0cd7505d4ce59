// Marks and reads facts with no process: a program here is a function of `ask` and `say`.
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { judgeFacts } from "../../src/checks/facts/judge.ts";
import { parseTranscript, typedIn } from "../../src/course/transcript.ts";
import { transcriptOf, withFacts } from "../../src/generate/transcripts.ts";

const WAITS = Symbol("waits");

function turnsOf(program, lines) {
  const turns = [{ text: "", raw: "", echoed: false, state: "finished" }];
  const say = (text = "") => {
    turns.at(-1).text += `${text}\n`;
  };
  const ask = (prompt = "") => {
    turns.at(-1).text += prompt;
    turns.at(-1).state = "asking";
    const input = lines[turns.length - 1];
    if (input === undefined) throw WAITS;
    turns.push({ input, text: "", raw: "", echoed: false, state: "finished" });
    return input;
  };
  try {
    program(ask, say);
  } catch (error) {
    if (error !== WAITS) throw error;
  }
  return turns;
}

/** The transcripts that `generate` would write for these inputs. */
export function marked(reference, inputs, { print = "", words = {}, ignore = [] } = {}) {
  const samples = inputs.map((lines) => {
    const type = [lines].flat().map(String);
    return {
      input: { arguments: [], type, call: [] },
      turns: turnsOf(reference, type),
      files: [],
      readings: [],
    };
  });
  // A reference's source has the words that it prints, and not those that are typed.
  const marking = { ignore, batch: false, code: `${reference} ${print}`, words };
  return withFacts(samples, marking).map((written) => `${transcriptOf(written, false).join("\n")}\n`);
}

/** What is found against the program, the sure things first. */
export function findings(texts, program, { anyOrder = false } = {}) {
  const trials = texts.map((text, index) => {
    const transcript = parseTranscript(text, `${index}.txt`);
    return {
      transcript,
      seen: { turns: turnsOf(program, typedIn(transcript.steps)), files: [], stderr: "" },
    };
  });
  return judgeFacts(trials, { anyOrder, batch: false }, { files: [], limits: DEFAULT_LIMITS })
    .flatMap((failure) => failure?.finding ?? [])
    .sort((a, b) => Number(a.unsure ?? 0) - Number(b.unsure ?? 0));
}

export function verdict(...given) {
  const [first] = findings(...given);
  return first ? (first.unsure ? "unsure" : "wrong") : "right";
}
