import { type Grammar, kindOf, type SyntaxNode } from "../outline.ts";

/** On one line each, so that the macros stay whole. shim/probe.c has the rest. */
const HELPER = `#ifdef __cplusplus
#include <type_traits>
extern "C" void labgrade_note_probe(int, int, double);
template <class T> inline double labgrade_number(const T &value, std::true_type) { return static_cast<double>(value); }
template <class T> inline double labgrade_number(const T &, std::false_type) { return __builtin_nan(""); }
template <class T> inline T &&LABGRADE_PROBE(int site, int side, T &&value) {
  typedef typename std::decay<T>::type Plain;
  typedef std::integral_constant<bool, std::is_arithmetic<Plain>::value || std::is_enum<Plain>::value> IsNumber;
  labgrade_note_probe(site, side, labgrade_number(value, IsNumber()));
  return static_cast<T &&>(value);
}
#else
void labgrade_note_probe(int, int, double);
#define LABGRADE_NUMBER(v) _Generic((v), ${["int", "unsigned", "long", "unsigned long", "long long", "float", "double"].map((type) => `${type}: (v)`).join(", ")}, default: __builtin_nan(""))
#define LABGRADE_PROBE(site, side, ...) ({ __auto_type probed##site = (__VA_ARGS__); labgrade_note_probe(site, side, LABGRADE_NUMBER(probed##site)); probed##site; })
#endif
`;
const RESET =
  "static void labgrade_probe(int site, int side, int value) { labgrade_note_probe(site, side, value); }\n";
const CONSTANT =
  /^(?:preproc_(?:if|elif|def|function_def)|array_declarator|enumerator|template_argument_list|static_assert_declaration|sizeof_expression)$/;

export const probe: Grammar["probe"] = {
  name: () => "LABGRADE_PROBE",
  addedTo: (text, file) =>
    `#ifndef LABGRADE_PROBES\n#define LABGRADE_PROBES\n${HELPER}#endif\n${file === 0 ? RESET : ""}${text}`,
  mustStayConstant,
};

function mustStayConstant(node: SyntaxNode): boolean {
  const parent = node.parent();
  const isLabel = kindOf(parent) === "case_statement" && parent?.field("value")?.id() === node.id();
  const isStatic =
    /^(?:field_)?declaration$/.test(kindOf(node)) &&
    (/^(?:translation_unit|declaration_list|field_declaration_list|preproc_ifdef)$/.test(kindOf(parent)) ||
      /^(?:static|constexpr)\b/.test(node.text()));
  return isLabel || isStatic || CONSTANT.test(kindOf(node)) || /^constexpr\b/.test(node.text().slice(0, 10));
}
