"""A stored formula as a Python function, so that one call need not pay for planning a query.

A formula is a scalar macro that reads no table. DuckDB parses it, and its tree is rewritten as a Python
expression with SQL's rules for NULL, NaN and division by zero. Only this package's own .sql files are read,
never the macros in a database, and no constant or argument is ever pasted into that expression.
"""

import json
import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial, reduce
from itertools import count
from typing import Any

from lexdb.queries.stored import stored_objects
from lexdb.schema.file import parser

Formula = Callable[..., Any]
Node = dict[str, Any]


class BeyondPython(Exception):
    """The formula uses SQL that is not rewritten here, so DuckDB must work it out."""


@cache
def formula(name: str, *constants: str | None) -> Formula:
    """The macro as a function of its other arguments, given the first. Branches that they rule out go."""
    macro = stored_objects().get(name)
    if macro is None or macro.kind != "MACRO":
        raise BeyondPython(name)
    rewriter = _Rewriter(list(macro.parameters), constants)
    body = rewriter.source(_tree(macro.body))
    function: Formula = eval(f"lambda {', '.join(rewriter.free)}: {body}", rewriter.values)
    return function


@cache
def _tree(expression: str) -> Node:
    with parser().cursor() as cursor:
        [(tree,)] = cursor.execute("SELECT json_serialize_sql(?)", [f"SELECT {expression}"]).fetchall()
    node: Node = json.loads(tree)["statements"][0]["node"]["select_list"][0]
    return node


def _type_name(kind: Node) -> str:
    return " ".join([kind.get("type_name", "").lower(), *map(_type_name, kind.get("children", ()))])


def _order(value: Any) -> tuple[bool, Any]:
    """In SQL, NaN equals itself and is greater than everything else."""
    return (True, 0) if value != value else (False, float(value) if type(value) is Fraction else value)


def _compare(test: Callable[[Any, Any], bool], a: Any, b: Any) -> bool:
    return test(_order(a), _order(b))


def _equal(a: Any, b: Any) -> bool | None:
    return None if a is None or b is None else _order(a) == _order(b)


def _connective(deciding: bool, *values: bool | None) -> bool | None:
    """OR, which one true decides, or AND, which one false does."""
    return deciding if deciding in values else None if None in values else not deciding


def _extreme(pick: Callable[..., Any], *values: Any) -> Any:
    return pick([value for value in values if value is not None], key=_order, default=None)


def _ieee(function: Callable[..., float], at_zero: float, *values: float) -> float:
    """Where Python raises, DuckDB gives an infinity or NaN."""
    try:
        return function(*values)
    except OverflowError:
        return -math.inf if values[0] < 0 and values[-1] % 2 == 1 else math.inf
    except ValueError:
        return at_zero if values[0] == 0 else math.nan


def _round(value: float, digits: int = 0) -> float:
    """Halves go away from zero."""
    part, whole = math.modf(value * 10.0**digits)
    return (whole + math.copysign(abs(part) >= 0.5, part)) / 10.0**digits if math.isfinite(whole) else value


_OPERATORS = {
    ("-", 1): "-{0}",
    ("OPERATOR_NOT", 1): "not {0}",
    ("/", 2): "1.0 * {0} / {1} if {1} else {0} * copysign(inf, {1})",
    **{(sign, 2): f"{{0}} {sign} {{1}}" for sign in "+-*&|"},
}
_COMPARISONS = {
    "EQUAL": operator.eq,
    "NOTEQUAL": operator.ne,
    "LESSTHAN": operator.lt,
    "LESSTHANOREQUALTO": operator.le,
    "GREATERTHAN": operator.gt,
    "GREATERTHANOREQUALTO": operator.ge,
}
_STRICT: dict[str, Formula] = {
    **{f"COMPARE_{name}": partial(_compare, test) for name, test in _COMPARISONS.items()},
    **{name: partial(_ieee, getattr(math, name), -math.inf) for name in ("exp", "sqrt", "log2", "log10")},
    **dict.fromkeys(["::integer", "::bigint", "::hugeint"], round),
    "::double": float,
    "::list double": lambda items: [None if each is None else float(each) for each in items],
    "ARRAY_EXTRACT": lambda items, place: (
        items[place - (place > 0)] if 0 < abs(place) <= len(items) else None
    ),
    "abs": abs,
    "lgamma": lambda value: math.inf if value <= 0 and value % 1 == 0 else math.lgamma(value),
    "list_reduce": lambda items, step, *first: reduce(step, items, *first),
    **dict.fromkeys(["list_transform", "list_apply"], lambda items, each: list(map(each, items))),
    "list_max": lambda items: _extreme(max, *items),
    "regexp_matches": lambda text, pattern: bool(re.search(pattern, text)),
    "sign": lambda value: (value > 0) - (value < 0),
    "%": lambda a, b: type(a + b)(math.fmod(a, b)),
    "//": lambda a, b: int(a / b) if type(a + b) is int else a / b,
    "range": lambda *bounds: list(range(*bounds)),
    "||": operator.add,
    "isnan": math.isnan,
    "ln": partial(_ieee, math.log, -math.inf),
    "pow": partial(_ieee, math.pow, math.inf),
    "round": _round,
    "tanh": math.tanh,
}
"""These and the operators give NULL if any argument is NULL."""

_LENIENT: dict[str, Formula] = {
    "COMPARE_DISTINCT_FROM": lambda a, b: _order(a) != _order(b),
    "COMPARE_NOT_DISTINCT_FROM": lambda a, b: _order(a) == _order(b),
    "COMPARE_IN": lambda a, *choices: _connective(True, *(_equal(a, each) for each in choices)),
    "CONJUNCTION_AND": partial(_connective, False),
    "CONJUNCTION_OR": partial(_connective, True),
    "OPERATOR_COALESCE": lambda *values: next((each for each in values if each is not None), None),
    "OPERATOR_IS_NOT_NULL": lambda a: a is not None,
    "OPERATOR_IS_NULL": lambda a: a is None,
    "greatest": partial(_extreme, max),
    "least": partial(_extreme, min),
    "list_value": lambda *items: list(items),
    "nullif": lambda a, b: None if _equal(a, b) else a,
}

_LITERALS: dict[str, Callable[[str], Any]] = {
    "BOOLEAN": "true".__eq__,
    "INTEGER": int,
    "NULL_LITERAL": lambda _: None,
    "NUMERIC": lambda text: float(text) if "e" in text.lower() else Fraction(text),  # a DECIMAL is exact
    "STRING": lambda text: float(text) if text.lstrip("-") in {"inf", "infinity", "nan"} else text,
}


class _Rewriter:
    """From a tree to Python. Parameters become p0, p1 and so on, and all else is a name among `values`."""

    def __init__(self, parameters: list[str], constants: tuple[object, ...]) -> None:
        self.values: dict[str, Any] = {"__builtins__": {}, "copysign": math.copysign, "inf": math.inf}
        self._numbers = count()
        self.free = [f"p{place}" for place in range(len(parameters) - len(constants))]
        self._parameters = dict(zip(parameters, [*map(self._name, constants), *self.free], strict=True))

    def source(self, node: Node) -> str:
        match node:
            case {"class": "CONSTANT", "literal": literal} if literal["kind"] in _LITERALS:
                return self._name(_LITERALS[literal["kind"]](literal.get("text")))
            case {"class": "COLUMN_REF", "column_names": [name]} if name in self._parameters:
                return self._parameters[name]
            case {"class": "CASE"}:
                return self._case(node["case_checks"], node["else_expr"])
            case {"class": "CAST", "try_cast": False}:
                return self._call(f"::{_type_name(node['type_expr'])}", [node["child"]])
            case {"class": "LAMBDA", "lhs": named}:
                return self._lambda(
                    [each["expression"] for each in named.get("arguments", ())] or [named], node
                )
            case {"class": "COMPARISON"}:
                return self._call(node["type"], [node["left"], node["right"]])
            case {"class": "OPERATOR" | "CONJUNCTION"}:
                return self._call(node["type"], node["children"])
            case {"class": "FUNCTION", "arguments": given} if not any(each.get("name") for each in given):
                return self._call(node["function_name"], [each["expression"] for each in given])
        raise BeyondPython(node["class"])

    def _case(self, checks: list[Node], otherwise: Node) -> str:
        if not checks:
            return self.source(otherwise)
        when, then = self.source(checks[0]["when_expr"]), checks[0]["then_expr"]
        if when in self.values:
            return self.source(then) if self.values[when] else self._case(checks[1:], otherwise)
        return f"({self.source(then)} if {when} else {self._case(checks[1:], otherwise)})"

    def _lambda(self, named: list[Node], node: Node) -> str:
        outer, own = self._parameters, {each["column_names"][0]: f"v{next(self._numbers)}" for each in named}
        self._parameters = outer | own
        body = self.source(node["expr"])
        self._parameters = outer
        return f"(lambda {', '.join(own.values())}: {body})"

    def _call(self, name: str, nodes: list[Node]) -> str:
        arguments = [self.source(node) for node in nodes]
        if name in _STRICT:
            source = self._strict(f"{self._name(_STRICT[name])}({', '.join(['{}'] * len(nodes))})", arguments)
        elif (name, len(nodes)) in _OPERATORS:
            source = self._strict(_OPERATORS[name, len(nodes)], arguments)
        else:
            source = f"{self._name(_LENIENT.get(name) or formula(name))}({', '.join(arguments)})"
        is_constant = all(each in self.values for each in arguments)
        return self._name(eval(source, self.values)) if is_constant else source

    def _strict(self, template: str, arguments: list[str]) -> str:
        names = [each if each.isidentifier() else f"t{next(self._numbers)}" for each in arguments]
        tests = " or ".join(
            f"{name if name == each else f'({name} := {each})'} is None"
            for name, each in zip(names, arguments, strict=True)
            if self.values.get(each) is None
        )
        return f"(None if {tests} else {template.format(*names)})" if tests else template.format(*names)

    def _name(self, value: object) -> str:
        self.values[name := f"c{next(self._numbers)}"] = value
        return name
