"""The web server behind the page. Only this machine, and only that page, can use it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord
from aiohttp import web
from aiohttp.typedefs import Handler

from playground.screen import screen
from playground.session import Session
from playground.simulation import Playground
from playground.suggestions import Typist
from playground.typed_line import Mistyped

_PAGE = Path(__file__).with_name("page")
_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 25 * 2**20  # as Discord's, so that the bot's own limits can be met
_SECONDS_BETWEEN_LOOKS = 1
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_SESSION = web.AppKey("session", Session)

log = logging.getLogger(__name__)
routes = web.RouteTableDef()


@asynccontextmanager
async def serve(playground: Playground) -> AsyncIterator[str]:
    """Serve the page until the block ends. Yields its address, which has a secret."""
    session = Session(playground)
    page = web.Application(middlewares=[_as_a_hint])
    page[_SESSION] = session
    page.add_routes([*routes, web.static("/page", _PAGE)])

    secret = secrets.token_urlsafe(16)
    site = web.Application(
        middlewares=[_own_page_only], client_max_size=_LARGEST_REQUEST
    )
    site.add_subapp(f"/{secret}/", page)
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    clock = asyncio.create_task(_keep_time(session))
    try:
        await web.TCPSite(runner, _LOOPBACK, port=0).start()
        [(host, port)] = runner.addresses
        yield f"http://{host}:{port}/{secret}/"
    finally:
        await runner.cleanup()
        clock.cancel()
        await asyncio.gather(clock, return_exceptions=True)


async def _keep_time(session: Session) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            await session.let_time_pass()
        except Exception:  # one failure must not stop real time for good
            log.exception("Could not check for real-time posts. Trying again.")


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Turn away other sites, and any name of theirs that has been pointed here."""
    own_origin = f"http://{request.host}"
    if (
        request.url.host not in (_LOOPBACK, "localhost")
        or request.headers.get("Origin", own_origin) != own_origin
    ):
        raise web.HTTPForbidden
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


@web.middleware
async def _as_a_hint(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer with a hint for whatever Discord's own client would not have sent."""
    try:
        return await handler(request)
    except (Mistyped, simcord.OptionError, simcord.SetupError) as error:
        return web.json_response({"hint": str(error)})
    except web.HTTPRequestEntityTooLarge:
        return web.json_response({"hint": "That file is over 25 MiB."})


def _typist(request: web.Request) -> Typist:
    playground = request.app[_SESSION].playground
    try:
        person = playground.people[request.query["person"]]
        return Typist(person, playground.channels[request.query["channel"]])
    except KeyError:
        raise web.HTTPNotFound from None


@routes.get("/")
async def _index(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_PAGE / "index.html")


@routes.get("/version")
async def _version(request: web.Request) -> web.Response:
    return web.json_response(request.app[_SESSION].version)


@routes.get("/screen")
async def _screen(request: web.Request) -> web.Response:
    return web.json_response(screen(request.app[_SESSION], _typist(request)))


@routes.get(r"/file/{message:\d+}/{file:\d+}")
async def _file(request: web.Request) -> web.Response:
    person, channel = _typist(request)
    history = channel.history(viewer=person)
    message = discord.utils.get(history, id=int(request.match_info["message"]))
    attachments = message.attachments if message else []
    file = discord.utils.get(attachments, id=int(request.match_info["file"]))
    if not file:
        raise web.HTTPNotFound
    kind = "image/png" if file.filename.endswith(".png") else "application/octet-stream"
    return web.Response(body=await file.read(), content_type=kind)


@routes.post("/suggest")
async def _suggest(request: web.Request) -> web.Response:
    body = await request.json()
    found = await request.app[_SESSION].suggest(_typist(request), body["line"])
    return web.json_response({"suggestions": [each._asdict() for each in found]})


@routes.post("/send")
async def _send(request: web.Request) -> web.Response:
    fields = await request.post()
    upload = None
    if isinstance(file := fields.get("file"), web.FileField):
        with file.file as contents:
            upload = (file.filename, contents.read())
    text = str(fields["text"])
    form = await request.app[_SESSION].send(_typist(request), text, upload)
    return web.json_response({"form": form})


@routes.post("/component")
async def _component(request: web.Request) -> web.Response:
    body = await request.json()
    form = await request.app[_SESSION].use_component(
        _typist(request),
        message_id=int(body["message"]),
        custom_id=body["custom_id"],
        values=body.get("values"),
    )
    return web.json_response({"form": form})


@routes.post("/form")
async def _form(request: web.Request) -> web.Response:
    await request.app[_SESSION].submit_form(_typist(request), await request.json())
    return web.json_response({})
