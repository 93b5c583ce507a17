"""The description of the routes."""

import gzip
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ..build import File
from ..openapi.document import describe
from ..operations import RouteTable, operation
from ..responses import FOR_AN_HOUR, file_response


@dataclass(frozen=True)
class OpenApiRoutes:
    table: RouteTable
    public_url: str | None

    @operation("GET /api/openapi.json", "Read this description")
    async def get_openapi(self, request: Request) -> Annotated[Response, dict]:
        return file_response(request, self._file, FOR_AN_HOUR)

    @cached_property
    def _file(self) -> File:
        plain = msgspec.json.encode(describe(self.table.operations, self.public_url))
        return File(plain, {"gzip": gzip.compress(plain)}, "application/json")
