"""The page's server: closed to other sites, and to this machine's files."""

import asyncio

import aiohttp
import pytest
from yarl import URL

from playground import web
from playground.session import Session

SEAT = {"person": "GM", "channel": "general"}


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as client:
        yield client


async def send(client, address, text, **headers):
    return await client.post(
        f"{address}send", params=SEAT, data={"text": text}, headers=headers
    )


async def test_it_listens_on_loopback(address):
    assert URL(address).host == "127.0.0.1"


async def test_nothing_is_served_without_the_secret(client, address):
    for path in ("/", "/screen", "/page/page.js", "/guess/"):
        response = await client.get(URL(address).with_path(path), params=SEAT)
        assert response.status == 404, path


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.invalid"},
        {"Origin": "null"},
        {"Host": "other.invalid"},
    ],
)
async def test_another_site_is_turned_away_even_with_the_secret(
    server, client, address, headers
):
    response = await send(client, address, "/weather advance 1d", **headers)
    assert response.status == 403
    assert "15 May" in await server.today()


async def test_the_page_cannot_be_framed_or_load_from_elsewhere(client, address):
    response = await client.get(address)
    policy = response.headers["Content-Security-Policy"]
    assert policy == "default-src 'self'; frame-ancestors 'none'"


async def test_a_typed_path_is_never_read(client, address):
    response = await send(client, address, "/campaign tables file:tables/classic.toml")
    assert "Attach the file" in (await response.json())["hint"]


async def test_no_line_of_a_paste_runs_if_one_is_mistyped(server, client, address):
    response = await send(
        client, address, "/weather advance 1d\n/weather forecast days:99"
    )
    assert "In line 2" in (await response.json())["hint"]
    assert "15 May" in await server.today()


async def test_time_goes_on_after_a_failure(playground, monkeypatch, caplog):
    failures = [OSError("the disk is full")]
    tried_again = asyncio.Event()

    async def let_time_pass(session):
        if failures:
            raise failures.pop()
        tried_again.set()

    monkeypatch.setattr(Session, "let_time_pass", let_time_pass)
    monkeypatch.setattr(web, "_SECONDS_BETWEEN_LOOKS", 0)
    async with web.serve(playground):
        await asyncio.wait_for(tried_again.wait(), timeout=30)  # rather than hang
    assert "the disk is full" in caplog.text
    caplog.clear()
