"""Runs the grader's statements on a student's code, and sends back each result. See dialogue/protocol.ts."""

from __future__ import annotations

import sys

from .call_loader import load
from .call_names import Missing, Names, parameters_of, spellings, takes
from .call_values import quote, read, write
from .channel import emit, next_statement
from .ending import report_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

SLIPS = (NameError, RecursionError, MemoryError, NotImplementedError, ImportError)
BUILTINS: dict[str, Callable[[Any], Any]] = {"str": str, "len": len, "print": print}
CONTAINERS: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": set, "map": dict}


class Unfit(BaseException):
    pass


def serve(root: str) -> None:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    caller = Caller(Names(load(root)))
    emit('result {"kind":"done"}')
    while line := next_statement():
        emit(f"result {caller.carry_out(read(line))}")


def _texts(texts: Iterable[str]) -> str:
    return f"[{','.join(map(quote, texts))}]"


class Caller:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.variables: dict[str, Any] = {}
        # This describes the most recent call.
        self.name = ""
        self.arguments: list[Any] = []

    def carry_out(self, statement: Any) -> str:
        if "isFirst" in statement:
            self.variables.clear()
            self.names.instances.clear()
        self.name, self.arguments = "", []
        try:
            value = self.evaluate(statement["expression"])
            if "stores" in statement:
                self.variables[statement["stores"]] = value
            if "shows" not in statement:
                return '{"kind":"done"}'
            arguments = ",".join(map(write, self.arguments))
            return f'{{"kind":"returned","name":{quote(self.name)},"value":{write(value)},"arguments":[{arguments}]}}'
        except Missing as missing:
            fitting = _texts(name for name, other in missing.others if takes(other, len(self.arguments)))
            about = f'"name":{quote(missing.name)},"what":"{missing.what}","owner":{quote(missing.owner)}'
            return f'{{"kind":"missing",{about},"fitting":{fitting}}}'
        except Unfit as unfit:
            return f'{{"kind":"unfit","name":{quote(self.name)},"takes":{quote(str(unfit))}}}'
        except Exception as error:
            classes = _texts(kind.__name__ for kind in type(error).__mro__)
            about = f'"report":{quote(report_of(error))},"classes":{classes},"isSlip":{write(isinstance(error, SLIPS))}'
            return f'{{"kind":"threw","name":{quote(self.name)},{about}}}'

    def evaluate(self, expression: Any) -> Any:
        if type(expression) is list:
            return [self.evaluate(item) if type(item) in (list, dict) else item for item in expression]
        if type(expression) is not dict:
            return expression
        kind, text = expression["kind"], expression["text"]
        if kind == "variable":
            return self.variables[text] if text in self.variables else self.names.variable(text)
        if kind == "method":
            return self.call_method(text, expression["items"])
        items = self.evaluate(expression["items"])
        if kind == "call":
            self.arguments = items
            return self.call(*self.names.function(text))
        if kind == "field":
            return self.names.field(items[0], text)
        if kind == "assignment":
            return setattr(items[0], [*spellings(text, dir(items[0])), text][0], items[1])
        if kind == "item":
            return items[0][items[1]]
        if kind == "builtin":
            return BUILTINS[text](items[0])
        return CONTAINERS[kind](items) if kind in CONTAINERS else int(text) if kind == "integer" else float(text)

    def call_method(self, name: str, items: list[Any]) -> Any:
        try:
            owner = self.evaluate(items[0])
        except Missing:
            # Maths.add(1, 2) may be a plain function here.
            if items[0]["kind"] != "variable" or not items[0]["text"][:1].isupper():
                raise
            self.arguments = self.evaluate(items[1:])
            return self.call(*self.names.function(name))
        self.arguments = self.evaluate(items[1:])
        return self.call(*self.names.method(owner, name))

    def call(self, name: str, function: Any) -> Any:
        self.name = name
        try:
            return function(*self.arguments)
        except TypeError as error:
            parameters = parameters_of(function)
            # The error happened before any of the student's code ran.
            if parameters and error.__traceback__ and not error.__traceback__.tb_next:
                raise Unfit(", ".join(parameters[0])) from None
            raise
