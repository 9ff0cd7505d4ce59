// Instruments a copy of the reference to print the operands of its operators. They show how close an input is
// to a boundary.
import { isOwn, type SourceFile } from "../base/source-file.ts";
import type { Sources } from "../languages/language.ts";
import {
  type Grammar,
  kindOf,
  namedChildren,
  parseSource,
  type SyntaxNode,
  simpleName,
} from "../languages/outline.ts";

/** One use of an operator. `site` is its place in the source. */
export interface Reading {
  site: number;
  operator: string;
  left: number;
  right: number;
}

export interface Probed {
  sources: Sources;
  /** The operator at each site, indexed by site number. */
  operators: string[];
}

interface Site {
  operator: string;
  operands: SyntaxNode[];
}

/** Resets the probes between cases that share a process. The name also matches labgradeProbe. */
export const PROBE_RESET = "labgrade_probe(-1, 0, 0)";

const OPERATOR = /^(?:[<>]=?|[=!]==?|[-+*%]|\/\/?)$/;
const OPERATION = /^(?:binary_(?:expression|operator)|comparison_operator)$/;
/** Constant expressions are not probed, because Java needs them to stay compile-time constants. */
const CONSTANT = /^[-+*/()\d.\s]*(?:[A-Z_]{2,}[-+*/()\d.\s]*)*$/;
const REPORT = /@@probe (\d+) (\S+) (\S+?)@@/g;
const FORMATS = /(?:^|\.)(?:round|format|formatted|printf)$/;
const AS_IT_IS = "value";
const MAX_SITES = 10_000;

export async function withProbes(sources: Sources): Promise<Probed> {
  const grammar = await sources.language.grammar();
  const operators: string[] = [];
  const files = sources.files.map((file, index): SourceFile => {
    if (!isOwn(file) || file.path.endsWith(".json")) return file;
    const insertions = sitesIn(parseSource(file, grammar), grammar)
      .slice(0, MAX_SITES - operators.length)
      .flatMap(({ operator, operands }) => {
        const site = operators.push(operator) - 1;
        return operands.flatMap((operand, side) => {
          const [start, end] = [operand.range().start.index, operand.range().end.index];
          return [
            // Of two probes around one value, the left one must be inside, so as to run first.
            {
              at: start,
              order: start - end - side / 2,
              text: `${grammar.probe.name(index)}(${site}, ${side}, `,
            },
            { at: end, order: -Infinity, text: ")" },
          ];
        });
      });
    let [text, position] = ["", 0];
    for (const { at, text: inserted } of insertions.sort((a, b) => a.at - b.at || a.order - b.order || 0)) {
      text += file.text.slice(position, at) + inserted;
      position = at;
    }
    return {
      ...file,
      bytes: undefined,
      text: grammar.probe.addedTo(text + file.text.slice(position), index),
    };
  });
  return { sources: { ...sources, files, entry: files[0] as SourceFile }, operators };
}

function sitesIn(root: SyntaxNode, { probe }: Grammar): Site[] {
  const sites: Site[] = [];
  const nodes = [root];
  for (const node of nodes) {
    if (probe.mustStayConstant?.(node)) continue;
    const children = node.children().filter((child) => !kindOf(child).endsWith("comment"));
    nodes.push(...children);
    if (OPERATION.test(kindOf(node)) && !CONSTANT.test(node.text().slice(0, 40))) {
      for (const [at, child] of children.entries()) {
        const operands = [children[at - 1], children[at + 1]].flatMap((operand) => operand ?? []);
        const isText = operands.some((operand) => /string|null/.test(kindOf(operand)));
        if (OPERATOR.test(kindOf(child)) && operands.length === 2 && !isText)
          sites.push({ operator: child.text(), operands });
      }
    }
    const given = /^(?:call|method_invocation)/.test(kindOf(node))
      ? namedChildren(node.field("arguments"))
      : [];
    // A rounded or formatted value may be a tie, like 2.5, so probe it too. It serves as both operands.
    for (const value of formattedBy(node, given))
      sites.push({ operator: AS_IT_IS, operands: [value, value] });
    const isPlain = given.length === 2 && !given.some((one) => /keyword|splat|spread/.test(kindOf(one)));
    if (isPlain && /^m(?:in|ax)$/.test(simpleName(node.text())))
      sites.push({ operator: "<", operands: given });
  }
  return sites;
}

function formattedBy(node: SyntaxNode, given: SyntaxNode[]): SyntaxNode[] {
  const callee = node.field("function") ?? node.field("name");
  const isFormat = kindOf(node) === "binary_operator" && /^["']/.test(node.text());
  const right = isFormat ? node.field("right") : null;
  const values = [
    kindOf(node) === "interpolation" && node.field("format_specifier") ? node.field("expression") : null,
    right && kindOf(right) === "tuple" ? namedChildren(right) : right,
    FORMATS.test(callee?.text() ?? "") ? given : null,
    /\.to(?:Fixed|LocaleString)$/.test(callee?.text() ?? "") ? callee?.field("object") : null,
  ];
  return values
    .flatMap((value) => value ?? [])
    .filter((value) => !/string|keyword|splat|spread|literal/.test(kindOf(value)));
}

export function readingsIn(text: string, operators: string[]): Reading[] {
  return Array.from(text.matchAll(REPORT), ([, site, left, right]) => ({
    site: Number(site),
    operator: operators[Number(site)] ?? "",
    left: Number(left),
    right: Number(right),
  })).filter(({ left, right }) => Number.isFinite(left + right));
}

export function withoutReadings(text: string): string {
  return text.replace(REPORT, "");
}

/** The signed distance from the site's boundary. For / and %, every multiple of the divisor is a boundary. */
export function distanceOf({ operator, left, right }: Reading): number | undefined {
  if (/^[<>=!]/.test(operator)) return left - right;
  const isWhole = Number.isInteger(left) && Number.isInteger(right) && right > 1;
  return /^[/%]/.test(operator) && isWhole ? left - right * Math.round(left / right) : undefined;
}

export function resultOf({ operator, left, right }: Reading): number | undefined {
  return { "+": left + right, "-": left - right, "*": left * right, "/": left / right, [AS_IT_IS]: left }[
    operator
  ];
}

/** The number literals in the reference's source. */
export function constantsIn({ files }: Sources): number[] {
  const written = files
    .filter(isOwn)
    .flatMap(({ text }) => text.match(/(?<![\w.])\d[\d_]*(?:\.\d+)?/g) ?? []);
  return [...new Set(written.map((number) => Number(number.replaceAll("_", ""))))];
}
