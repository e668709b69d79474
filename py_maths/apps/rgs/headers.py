"""The two headers that a request may carry."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

_bearer = HTTPBearer(
    auto_error=False, description="The token from POST /players. Without one, you are a guest."
)


async def _token(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if credentials is not None:
        return credentials.credentials
    # A malformed header is a wrong token, not a guest: the caller means their round to be kept.
    return "" if "Authorization" in request.headers else None


Token = Annotated[str | None, Depends(_token)]

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=r"^[!-~]{1,128}$",
        description="Any unique text. An identified player who repeats the request gets the first answer.",
    ),
]
