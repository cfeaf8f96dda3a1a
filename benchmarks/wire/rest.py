"""The REST API: logging in, registering commands, and every way to send a message.

It has no rate limits, and takes a late response, so that slow work is timed to its end.
"""

import json
import time

from aiohttp import web
from discord import InteractionResponseType

from benchmarks.wire import gateway, payloads
from benchmarks.wire.exchange import Exchange
from benchmarks.wire.payloads import Json

_SHOWN = ("content", "embeds", "components")
_NEW_MESSAGE_RESPONSES = (
    InteractionResponseType.channel_message.value,
    InteractionResponseType.deferred_channel_message.value,
)


class Rest:
    """The routes, which hand each message to the exchange that it answers."""

    def __init__(self) -> None:
        self._by_token: dict[str, Exchange] = {}
        self._latest_by_channel: dict[str, Exchange] = {}
        self._commands: dict[str, list[Json]] = {}  # by path
        self.last_written: dict[str, float] = {}  # when, by channel

    def expect(self, token: str, exchange: Exchange) -> None:
        self._by_token[token] = exchange
        self._latest_by_channel[str(exchange.server)] = exchange

    def routes(self) -> list[web.RouteDef]:
        global_commands = "/api/applications/{app}/commands"
        guild_commands = "/api/applications/{app}/guilds/{guild}/commands"
        webhook = "/api/webhooks/{app}/{token}"
        return [
            web.get("/api/users/@me", _bot_user),
            web.get("/api/oauth2/applications/@me", _application),
            web.get("/api/gateway/bot", _where_to_connect),
            web.get(global_commands, self._get_commands),
            web.get(guild_commands, self._get_commands),
            web.put(global_commands, self._put_commands),
            web.put(guild_commands, self._put_commands),
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.patch(f"{webhook}/messages/@original", self._edit),
            web.post(webhook, self._follow_up),
            web.post("/api/channels/{channel}/messages", self._post),
            web.patch("/api/channels/{channel}/messages/{id}", self._post),
            web.put("/api/channels/{channel}/messages/pins/{id}", _pin),
        ]

    async def _get_commands(self, request: web.Request) -> web.Response:
        return _json(self._commands.get(request.path, []))

    async def _put_commands(self, request: web.Request) -> web.Response:
        commands = [payloads.registered(each) for each in await request.json()]
        self._commands[request.path] = commands
        return _json(commands)

    async def _callback(self, request: web.Request) -> web.Response:
        exchange = self._by_token[request.match_info["token"]]
        body, files = await _read(request)
        exchange.note_response()
        data = body.get("data") or {}
        if body["type"] in _NEW_MESSAGE_RESPONSES:
            exchange.original = _new_message(exchange, data, files)
        elif data:
            _edit_original(exchange, data, files)
        interaction = {
            "id": request.match_info["id"],
            "response_message_id": exchange.original["id"],
        }
        resource = {"type": body["type"], "message": exchange.original}
        return _json({"interaction": interaction, "resource": resource})

    async def _edit(self, request: web.Request) -> web.Response:
        exchange = self._by_token[request.match_info["token"]]
        _edit_original(exchange, *await _read(request))
        return _json(exchange.original)

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange = self._by_token[request.match_info["token"]]
        return _json(_new_message(exchange, *await _read(request)))

    async def _post(self, request: web.Request) -> web.Response:
        channel = request.match_info["channel"]
        self.last_written[channel] = time.perf_counter()
        exchange = self._latest_by_channel.get(channel) or Exchange(int(channel), {})
        return _json(_new_message(exchange, *await _read(request)))


async def _bot_user(request: web.Request) -> web.Response:
    return _json(payloads.BOT)


async def _pin(request: web.Request) -> web.Response:
    return web.Response(status=204)


async def _application(request: web.Request) -> web.Response:
    return _json(payloads.APPLICATION)


async def _where_to_connect(request: web.Request) -> web.Response:
    limit = {"total": 1, "remaining": 1, "reset_after": 0, "max_concurrency": 1}
    url = gateway.url_for(request)
    return _json({"url": url, "shards": 1, "session_start_limit": limit})


def _new_message(exchange: Exchange, data: Json, files: list[str]) -> Json:
    blank = payloads.blank_message(exchange.server)
    message = _filled_in(blank, data, files) | {"flags": data.get("flags", 0)}
    exchange.note_message(message)
    return message


def _edit_original(exchange: Exchange, data: Json, files: list[str]) -> None:
    exchange.original = _filled_in(exchange.original, data, files)
    exchange.note_message(exchange.original)


def _filled_in(message: Json, data: Json, files: list[str]) -> Json:
    shown = {key: data[key] for key in _SHOWN if data.get(key) is not None}
    attachments = [payloads.attachment(name) for name in files]
    return message | shown | {"attachments": attachments}


async def _read(request: web.Request) -> tuple[Json, list[str]]:
    """A request's JSON, and the names of the files that came with it."""
    if request.content_type == "application/json":
        return await request.json(), []
    form = await request.post()
    files = [each.filename for each in form.values() if isinstance(each, web.FileField)]
    return json.loads(str(form["payload_json"])), files


def _json(value: object) -> web.Response:
    # discord.py does not parse a body whose type names a charset, as aiohttp's does.
    body = json.dumps(value).encode()
    return web.Response(body=body, content_type="application/json")
