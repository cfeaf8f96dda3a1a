"""Decorators that make a use case of a plain function.

The function takes a `Request`, and may block. It is called as
`await use_case(app, caller, ...)`, and `App` gives it a thread.
"""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.request import Request

P = ParamSpec("P")
T = TypeVar("T")

Work: TypeAlias = Callable[Concatenate[Request, P], T]
UseCase: TypeAlias = Callable[Concatenate[App, Caller, P], Awaitable[T]]


def player_query(work: Work[P, T]) -> UseCase[P, T]:
    """A question that anyone may ask."""
    return _use_case(work, App.ask, gm_only=False)


def gm_query(work: Work[P, T]) -> UseCase[P, T]:
    """A question that only a GM may ask."""
    return _use_case(work, App.ask, gm_only=True)


def gm_change(work: Work[P, T]) -> UseCase[P, T]:
    """A GM's change, or work that no change may come in the middle of."""
    return _use_case(work, App.change, gm_only=True)


def server_change(work: Work[P, T]) -> UseCase[P, T]:
    """A change that checks the caller's rights for itself."""
    return _use_case(work, App.change, gm_only=False)


def _use_case(
    work: Work[P, T],
    run: Callable[[App, Caller, Callable[[Request], T]], Awaitable[T]],
    *,
    gm_only: bool,
) -> UseCase[P, T]:
    @wraps(work)
    async def call(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        def checked_work(request: Request) -> T:
            if gm_only:
                caller.require_gm(request.stored.gms)
            return work(request, *args, **kwargs)

        return await run(app, caller, checked_work)

    return call
