"""Decorators for use cases that only look.

Such a use case is written as a plain function of a `Request`, and is called as
`await use_case(app, caller, ...)`, which runs it in a worker thread.
"""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.request import Request

P = ParamSpec("P")
T = TypeVar("T")


def player_query(
    work: Callable[Concatenate[Request, P], T],
) -> Callable[Concatenate[App, Caller, P], Awaitable[T]]:
    """A question that anyone may ask."""

    @wraps(work)
    async def ask(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await app.ask(caller, lambda request: work(request, *args, **kwargs))

    return ask


def gm_query(
    work: Callable[Concatenate[Request, P], T],
) -> Callable[Concatenate[App, Caller, P], Awaitable[T]]:
    """A question that only a GM may ask."""

    @wraps(work)
    async def ask(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await app.ask_as_gm(
            caller, lambda request: work(request, *args, **kwargs)
        )

    return ask
