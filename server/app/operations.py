"""Declaring an HTTP route. One declaration both serves it and describes it in OpenAPI.

A handler is a method that is marked with `@operation`. Its arguments say what it takes:

    request: Request
    NAME: Annotated[str, Meta(...)]       the path's {NAME}
    NAME: Annotated[int, WholeNumber(…)]  a `QueryParameter`
    body: STRUCT                          the JSON body, checked against that type
    body: Annotated[bytes, STRUCT]        the same, for a handler that parses it itself

It returns a struct, `Annotated[bytes, STRUCT]` for JSON that is encoded already, or a `Response`
that is annotated with a struct or a media type.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope
from typing_extensions import override

from ..protocol.http import ErrorCode
from .bodies import BodyReader
from .queries import QueryParameter
from .responses import json_response

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Declaration(NamedTuple):
    method: str
    path: str
    summary: str | None
    status: int
    fails: tuple[ErrorCode, ...]
    note: str


def operation(
    line: str,
    summary: str | None,
    *,
    status: int = 200,
    fails: tuple[ErrorCode, ...] = (),
    note: str = "",
) -> Callable[[Handler], Handler]:
    """`line` is like "GET /api/site". With no `summary`, the route is internal.

    `fails` has its own failures, without those that any request can meet.
    """
    method, path = line.split()

    def mark(handler: Handler) -> Handler:
        vars(handler)["declaration"] = Declaration(method, path, summary, status, fails, note)
        return handler

    return mark


class Operation(Route):
    """A marked handler, with the types that it takes and gives."""

    def __init__(self, handler: Callable[..., Awaitable[Any]], table: "RouteTable") -> None:
        self.declared: Declaration = vars(handler)["declaration"]
        method, path = self.declared.method, self.declared.path
        super().__init__(path, self._serve, methods=[method], name=handler.__name__)
        self._handler, self._table = handler, table
        hints = get_type_hints(handler, include_extras=True)
        body = hints.pop("body", None)
        self._parses_body, self._takes_request = _annotation(body) is body, "request" in hints
        self.body: Any = _annotation(body)
        self.answer: Any = _annotation(hints.pop("return"))
        self.path_types = {name: hints.pop(name) for name in self.param_convertors if name in hints}
        self.query: dict[str, QueryParameter] = {
            name: _annotation(hint) for name, hint in hints.items() if name != "request"
        }

    @override
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """As in OpenAPI, a fixed path is no template's: `/api/maps/check` names no map."""
        if self.param_convertors and scope["path"] in self._table.fixed_paths:
            return Match.NONE, {}
        return super().matches(scope)

    async def _serve(self, request: Request) -> Response:
        given = dict(request.path_params)
        if self._takes_request:
            given["request"] = request
        for name, parameter in self.query.items():
            given[name] = parameter.read(name, request.query_params.get(name, ""))
        if self.body and self._parses_body:
            given["body"] = await self._table.bodies.parse(request, self.body)
        elif self.body:
            given["body"] = await self._table.bodies.read(request)
        answer = await self._handler(**given)
        if isinstance(answer, Response):
            return answer
        return json_response(answer, self.declared.status)


class RouteTable:
    def __init__(self, bodies: BodyReader) -> None:
        self.bodies = bodies
        self.operations: list[Operation] = []
        self.fixed_paths: set[str] = set()

    def add(self, *resources: object) -> None:
        """Add the marked methods of classes from `routes/`, in the order that they are written."""
        for resource in resources:
            for name, member in vars(type(resource)).items():
                if hasattr(member, "declaration"):
                    self.operations.append(Operation(getattr(resource, name), self))
        self.fixed_paths = {each.path for each in self.operations if not each.param_convertors}


def _annotation(hint: Any) -> Any:
    """Of `Annotated[T, X]`, that is X; of any other type, the type itself."""
    return get_args(hint)[1] if get_origin(hint) is Annotated else hint
