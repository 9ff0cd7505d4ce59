import java from "@ast-grep/lang-java";
import python from "@ast-grep/lang-python";
import { registerDynamicLanguage } from "@ast-grep/napi";

// ast-grep takes one registration per process, so every grammar that it lacks is named here.
// This throws on a system for which they are not built, such as Windows on ARM.
registerDynamicLanguage({ java, python });
