"""Jinja for templates that may be a stranger's.

Jinja's own sandbox keeps a template from running code, but caps neither time nor memory. Here
every step is paid for out of an allowance before it is taken.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from inspect import isroutine
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Cycler, Joiner, Namespace
from jinja2.visitor import NodeTransformer

from solo.journal.allowance import STEP, Allowance

PER_TOKEN = 100
PER_CALL = 100
PER_LOAD = 2_000

# These cost the same however large their value is.
_FREE = {"length", "count", "first", "last", "default", "d", "defined", "undefined", "none"}
# Nothing bounds the work of these, and "random" and "lipsum" would go round the game's dice.
_LEFT_OUT = ("random", "lipsum", "urlize", "pprint", "striptags", "tojson")
_METHODS = {
    *("capitalize", "casefold", "lower", "upper", "title", "swapcase", "format", "join", "replace"),
    *("strip", "lstrip", "rstrip", "removeprefix", "removesuffix", "startswith", "endswith"),
    *("split", "rsplit", "splitlines", "partition", "rpartition", "find", "rfind", "count"),
    *("center", "ljust", "rjust", "zfill", "expandtabs", "index", "cycle", "changed", "next"),
    *("isalpha", "isalnum", "isdigit", "islower", "isupper", "isspace"),
    *("get", "items", "keys", "values"),
}
_MADE = (Cycler, Joiner)
_CALLED = (Macro, LoopContext, BlockReference, Joiner, Undefined)


class _Tokens(Extension):
    """Compiling is work too."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        assert isinstance(self.environment, Sandbox)
        for token in stream:
            self.environment.allowance.spend(PER_TOKEN)
            yield token


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(ImmutableSandboxedEnvironment.default_binop_table)

    def __init__(self, filters: dict[str, Any], **options: Any) -> None:
        super().__init__(extensions=[_Tokens], optimized=False, **options)
        self.allowance = Allowance()
        self.filters.update(filters)
        for table in (self.filters, self.tests, self.globals):
            for name in _LEFT_OUT:
                table.pop(name, None)
        for table in (self.filters, self.tests):
            table.update({name: self._paid(name, table[name]) for name in table.keys() - _FREE})

        @pass_context  # which stops Jinja from working it out once, when it compiles
        def metered(_: Context, value: Any, work: int, whole: bool) -> Any:
            self.allowance.spend(work)
            if whole:
                self.allowance.weigh(value)
            return value

        self.filters["metered"] = metered

    def _paid(self, name: str, function: Any) -> Callable[..., Any]:
        at = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def paid(*given: Any, **named: Any) -> Any:
            self.allowance.pay(name, given[at], given[at + 1 :], named)
            made = function(*given, **named)
            return self._kept(list(made) if isinstance(made, Iterator) else made)

        return paid

    def _kept(self, made: Any) -> Any:
        """A result is paid for too, since it stays in memory."""
        if isinstance(made, str):
            self.allowance.handle(len(made))
        elif isinstance(made, list | tuple | range):
            self.allowance.spend(len(made))
        return made

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        self.allowance.spend(PER_CALL + len(given) + len(named))
        # Jinja hands out "".format in a wrapper.
        method: Any = function if isroutine(function) else None
        method = method if hasattr(method, "__self__") else getattr(method, "__wrapped__", None)
        if method:
            self._pay_for_method(method.__name__, method.__self__, given, named)
        elif function is dict or function is Namespace:
            self.allowance.weigh(given)
        elif not (isinstance(function, _CALLED) or function is safe_range or function in _MADE):
            raise SecurityError("this can't be called from a template")
        return self._kept(super().call(context, function, *given, **named))

    def _pay_for_method(
        self, name: str, subject: Any, given: tuple[Any, ...], named: dict[str, Any]
    ) -> None:
        if name not in _METHODS:
            raise SecurityError(f"{name}() can't be called from a template")
        if not isinstance(subject, str | list | tuple):
            subject = None  # Nothing goes through the whole of a mapping or a loop.
        if name == "join":  # The filter takes the items first, and the method last.
            subject, given = given[0], (subject,)
        # Jinja adds the variables of the loop or block around the call.
        named = {key: named[key] for key in named.keys() - {"_loop_vars", "_block_vars"}}
        self.allowance.pay(".format" if name == "format" else name, subject, given, named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.allowance.pay(operator, left, [right], {})
        return self._kept(super().call_binop(context, operator, left, right))

    def getitem(self, obj: Any, argument: Any) -> Any:
        self.allowance.spend(STEP)
        self.allowance.weigh(argument)
        return super().getitem(obj, argument)

    def _load_template(self, name: str, globals: Any) -> Any:
        self.allowance.spend(PER_LOAD + self.allowance.weigh(name))
        return super()._load_template(name, globals)

    def _generate(self, source: nodes.Template, *more: Any, **named: Any) -> str:
        # Jinja goes through every variable at each statement that it compiles.
        variables = {name.name for name in source.find_all(nodes.Name)}
        self.allowance.spend(len(variables) * sum(1 for _ in source.find_all(nodes.Stmt)) * 2)
        tree = _Meters(self.finalize is not None).visit(source).set_environment(self)
        return super()._generate(tree, *more, **named)


class _Meters(NodeTransformer):
    """Puts a meter on whatever Jinja would do without asking its environment."""

    def __init__(self, markdown: bool) -> None:
        # A style sheet may hold a whole font, which is only copied; Markdown is read again.
        self.copied = 1 if markdown else 4

    def generic_visit(self, node: Any, *given: Any, **named: Any) -> Any:
        super().generic_visit(node)
        if isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [_weighed(part) for part in node.nodes]
        elif isinstance(node, nodes.Compare | nodes.Operand):
            node.expr = _weighed(node.expr)
        elif isinstance(node, nodes.Pair):
            node.key = _weighed(node.key)
        elif isinstance(node, nodes.Neg | nodes.Pos):
            node.node = _weighed(node.node)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return _weighed(node)
        elif isinstance(node, nodes.For) and node.test:
            node.test = _metered(node.test, STEP + self._size(node.test))
        for part in ("body", "else_"):
            if hasattr(node, part):
                work = STEP + sum(map(self._size, getattr(node, part)))
                work += self._size(node) if part == "body" else 0
                meter = _metered(nodes.Const(None, lineno=node.lineno), work)
                getattr(node, part).insert(0, nodes.ExprStmt(meter, lineno=node.lineno))
        return node

    def _size(self, node: nodes.Node) -> int:
        """The work of going through a node once, apart from the bodies in it."""
        if isinstance(node, nodes.TemplateData):
            return 1 + len(node.data) // self.copied
        own = STEP if isinstance(node, nodes.Getattr) else 1
        return own + sum(map(self._size, node.iter_child_nodes(exclude=("body", "else_"))))


def _weighed(node: nodes.Expr) -> nodes.Expr:
    return node if isinstance(node, nodes.TemplateData) else _metered(node, STEP, whole=True)


def _metered(node: nodes.Node, work: int, whole: bool = False) -> nodes.Filter:
    given = [nodes.Const(work), nodes.Const(whole)]
    return nodes.Filter(node, "metered", given, [], None, None, lineno=node.lineno)
