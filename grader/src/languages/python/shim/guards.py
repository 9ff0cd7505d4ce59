"""Compiles a student's file for calls: each top-level statement can be skipped, and its errors stop nothing.

Also describes the statements, as TopStatement in languages/top-level.ts, so that the grader can choose among them.
"""

from __future__ import annotations

import ast
import json
import marshal
import os
from typing import Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
CHANGING_METHODS = {"append", "extend", "insert", "add", "update", "setdefault"}
GUARD = "if {!r} not in __labgrade_skipped__:\n try: pass\n except: pass"

_statements: list[dict[str, object]] = []


def save_guarded(tree: ast.Module, path: str, index: int, folder: str) -> None:
    main = {inner for statement in tree.body for inner in _under_main_guard(statement)}
    tree.body = [inner for statement in tree.body for inner in _under_main_guard(statement) or [statement]]
    for number, statement in enumerate(tree.body):
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
            continue
        name = f"{index}:{number}"
        _statements.append({"id": name, "isMain": statement in main, **_describe(statement)})
        guard = ast.parse(GUARD.format(name)).body[0]
        getattr(guard, "body")[0].body = [statement]
        tree.body[number] = guard
    os.makedirs(folder, exist_ok=True)
    with open(os.path.join(folder, str(index)), "wb") as file:
        marshal.dump(compile(tree, path, "exec", dont_inherit=True), file)


def save_statements(folder: str) -> None:
    with open(os.path.join(folder, "statements.json"), "w", encoding="ascii") as file:
        json.dump(_statements, file)


def _under_main_guard(statement: ast.stmt) -> list[ast.stmt]:
    if not isinstance(statement, ast.If) or statement.orelse:
        return []
    return statement.body if ast.unparse(statement.test) == "__name__ == '__main__'" else []


def _describe(statement: ast.stmt) -> dict[str, object]:
    called = statement.value.func if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call) else None
    now = list(_run_at_once(statement))
    return {
        "isDefinition": isinstance(statement, DEFINITIONS),
        "isReport": isinstance(statement, ast.Assert) or (isinstance(called, ast.Name) and called.id == "print"),
        "binds": sorted({name for node in now for name in _bound_by(node)}),
        "uses": sorted(_used_in(statement)),
        "calls": sorted({name for node in now for name in _called_by(node)}),
    }


def _run_at_once(statement: ast.AST) -> Iterator[ast.AST]:
    """The statement's nodes, without the insides of what it defines."""
    nodes = [statement]
    for node in nodes:
        yield node
        if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            nodes.extend(ast.iter_child_nodes(node))


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name for alias in node.names]
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return [node.name]
    is_change = isinstance(node, ast.Attribute) and node.attr in CHANGING_METHODS
    if not is_change and not isinstance(getattr(node, "ctx", None), ast.Store):
        return []
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def _called_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Call):
        return _used_in(node.func)
    # As in "for line in sys.stdin".
    return {"stdin"} & _used_in(node.iter) if isinstance(node, (ast.For, ast.comprehension)) else set()


def _used_in(root: ast.AST) -> set[str]:
    used = set()
    pending: list[tuple[ast.AST, frozenset[str]]] = [(root, frozenset())]
    for node, own in pending:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in own:
            used.add(node.id)
        # A field called "input" reads nothing.
        elif isinstance(node, ast.Attribute) and node.attr != "input":
            used.add(node.attr)
        elif isinstance(node, ast.alias) and node.asname:
            used.add(node.name)
        elif isinstance(node, SCOPES):
            own = own | _variables_of(node)
        pending.extend((child, own) for child in ast.iter_child_nodes(node))
    return used


def _variables_of(scope: ast.AST) -> set[str]:
    nodes = list(ast.walk(scope))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return (parameters | stored) - {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
