"""The routes for programs, who gets in, and the limits."""

import asyncio
import io
import socket
import zipfile
from contextlib import ExitStack
from unittest.mock import AsyncMock, Mock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from pypdf import PdfReader

from culprit import theme
from culprit.api.phones import digest
from culprit.errors import InputError
from culprit.folders import asset
from culprit.games.seats import SCREEN
from culprit.rate_limit import RateLimit
from culprit.web import limits
from culprit.web.addresses import read_address, where_to_listen
from culprit.web.players import Players
from tests.printing.reading import circles
from tests.support.cafe import until
from tests.support.running import cli, running_table, send

OWNERS = ("/api/settings", "/api/backup", "/owner/", "/owner/plays.csv", "/owner/kit.pdf")


def test_the_four_routes(site):
    owner, player = site.link("owner")["token"], site.link("player")["token"]
    site.call("change-settings", {"owner.pin": "2468"})
    send("case 1", "pick 1")
    for path in ("/api/view", *OWNERS):
        assert [site.fetch("GET", path, it).status for it in (None, "wrong", "é")] == [401] * 3
    assert {site.fetch("GET", path, player).status for path in OWNERS} == {403}
    assert site.fetch("PATCH", "/api/settings", player, {"sound.volume": 1}).status == 403
    view = site.fetch("GET", "/api/view", player).json
    assert view["play"]["state"] == site.fetch("GET", "/api/view", owner).json["play"]["state"]
    assert not view["is_owner"] and not view["phones"]["player_link"]
    settings = site.fetch("GET", "/api/settings", owner)
    assert settings.json["sound.volume"] == 80 and b"2468" not in settings.body
    assert (
        site.fetch("PATCH", "/api/settings", owner, settings.json | {"sound.volume": 30}).status
        == 200
    )
    backup = zipfile.ZipFile(io.BytesIO(site.fetch("GET", "/api/backup", owner).body))
    settings = backup.read("settings.toml")
    assert b"volume = 30" in settings and b"2468" not in settings


@pytest.mark.sweep
def test_the_kit_is_printed_with_the_tables_offset(site):
    def ring():
        pdf = site.fetch("GET", "/owner/kit.pdf?card=1", site.link("owner")["token"]).body
        return circles(PdfReader(io.BytesIO(pdf)).pages[1])[0][:2]

    x, y = ring()
    site.call("change-settings", {"kit.backs_right_mm": "-4", "kit.backs_down_mm": 3})
    assert ring() == pytest.approx((x - 4, y + 3), abs=0.02)


def test_a_bad_change_is_named_and_changes_nothing(site):
    owner, before = site.link("owner")["token"], site.call("show-settings")
    for bad in (
        {"sound.volume": 900},
        {"sound.vol": 1},
        {"sound.volume": None},
        {"owner.pin": ""},
        {"phones.enabled": "yes"},
    ):
        answer = site.fetch("PATCH", "/api/settings", owner, {"sound.mute": True, **bad})
        assert answer.status == 400 and next(iter(bad)) in answer.json["error"]
    for body in (b"{", b"[]", b"\xff", b"[" * 100_000):
        assert site.fetch("PATCH", "/api/settings", owner, body).status == 400
    assert site.fetch("PATCH", "/api/settings", owner, b" " * (limits.BODY_BYTES + 1)).status == 413
    assert site.fetch("POST", "/owner/command", owner, ["link", ["owner", True]]).status == 403
    assert site.call("show-settings") == before


def redeem(site, url, **headers):
    return site.fetch(
        "POST", "/j", body={"code": url.partition("#")[2]}, Origin=site.origin, **headers
    )


def test_an_owners_code_works_once_and_its_cookie_is_strict(site):
    url = site.link("owner")["url"]
    cookie = redeem(site, url).headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
    assert redeem(site, url).status == redeem(site, "#").status == 400
    cookie = cookie.partition(";")[0]
    change = ("PATCH", "/api/settings", None, {"sound.volume": 5})
    for origin in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert site.fetch(*change, Cookie=cookie, **origin).status == 403
    assert site.fetch(*change, Cookie=cookie, Origin=site.origin).status == 200


@pytest.mark.sweep
def test_a_copied_pass_sees_only_what_needs_attention_until_it_is_let_in(site):
    cookie = redeem(site, site.link("owner")["url"]).headers["Set-Cookie"].partition(";")[0]
    site.call("change-settings", {"cafe.enabled": True})

    def elsewhere(method, path, **headers):
        return site.fetch(method, path, source="127.0.0.2", Cookie=cookie, **headers)

    assert {elsewhere("GET", path).status for path in OWNERS} == {403}
    assert not elsewhere("GET", "/api/view").json["is_owner"]
    page = elsewhere("GET", "/owner/players", Accept="text/html").body.decode()
    assert "there is no PIN" in page and "data-instead" in page and "New season" not in page
    assert elsewhere("POST", "/owner/ask-in", Origin=site.origin).status == 200
    (asking,) = site.call("list-asking-in")
    site.call("let-in", asking["key"], asking["address"], sender=SCREEN)
    assert elsewhere("GET", "/api/settings").status == 200
    assert site.fetch("GET", "/api/settings", Cookie=cookie).status == 403


def test_only_the_tables_own_names_are_served_and_every_answer_has_the_policy(site):
    for host, status in (
        ("localhost", 200),
        (f"{socket.gethostname()}.lan", 421),
        ("table.example", 421),
        ("127.0.0.1.example", 421),
        ("a@127.0.0.1", 421),
    ):
        answer = site.fetch("GET", "/j", Host=f"{host}:{site.port}")
        assert answer.status == status
        assert (site.origin.encode() in answer.body) == (status == 421)
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert {site.fetch("GET", path).status for path in ("/s/..%2ftext", "/s/none.js", "/x")} == {
        404
    }


@pytest.mark.sweep
def test_passes_outlast_a_restart_and_end_when_revoked(site, home):
    owner, player = site.link("owner")["token"], site.link("player")["token"]
    assert owner not in (home / "phones.json").read_text()
    site.process.terminate()
    site.process.wait()
    with running_table(("-m", "culprit", "run", "--headless", "--web", f"127.0.0.1:{site.port}")):
        site.link("player")
        assert site.fetch("GET", "/api/view", player).status == 200
        assert site.fetch("POST", "/owner/command", owner, ["renew-link", []]).status == 200
        assert site.fetch("GET", "/api/view", player).status == 401


def test_a_phone_has_only_its_own_seat(site):
    tokens = [site.link("player")["token"] for _ in range(2)]

    async def talk():
        async with aiohttp.ClientSession() as session:

            async def connect(token, **how):
                headers = {"Authorization": f"Bearer {token}"}
                return await session.ws_connect(f"{site.origin}/ws", headers=headers, **how)

            async def ask(phone, key, **note):
                await phone.send_json(note)
                while not (parts := await phone.receive_json()).get(key):
                    await phone.send_json({"pong": parts.get("ping", -1)})
                return parts[key]

            for token, origin in (("wrong", None), (tokens[0], "http://127.0.0.1:1")):
                with pytest.raises(aiohttp.WSServerHandshakeError):
                    await connect(token, origin=origin)
            one, other = [await connect(token) for token in tokens]
            await ask(one, "seated", sit=1)
            site.call("start-pets")
            for command in (("join", 1), ("join", 2), ("begin", 1)):
                site.call(*command)
            assert "not for you" in await ask(other, "news", command="leave", args=[2])
            assert "another player" in await ask(one, "news", command="leave", args=[2])
            for command in ("passes", "will", "watch", "stir"):
                assert "not for you" in await ask(one, "news", command=command, args=["end-game"])
            await one.send_str("x" * (limits.MESSAGE_BYTES + 1))
            async for _ in one:
                pass
            assert one.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    asyncio.run(asyncio.wait_for(talk(), 100))


@pytest.mark.parametrize("site", ["culprit"], indirect=True)
@pytest.mark.sweep
def test_a_phone_that_falls_silent_is_away_and_keeps_its_seat(site):
    token = site.link("player")["token"]
    site.call("seat-phone", digest(token), 1, "")

    async def answer_nothing():
        async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}) as session:
            phone = await session.ws_connect(f"{site.origin}/ws")
            return [message async for message in phone]

    assert asyncio.run(asyncio.wait_for(answer_nothing(), 100))
    assert until(lambda: site.call("show-view")["phones"]["seats"] == {"1": False})


@pytest.mark.sweep
def test_a_stranger_who_floods_is_refused_and_the_owner_is_not(site):
    owner = site.link("owner")["token"]
    site.fetch("GET", "/api/view", owner)
    assert any(site.fetch("GET", "/x").status == 429 for _ in range(5000))
    assert site.fetch("GET", "/api/view", owner).status == 200


def test_connections_past_the_limit_are_closed(site):
    with ExitStack() as stack:
        lines = [
            stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 60))
            for _ in range(limits.CONNECTIONS_AN_ADDRESS + 1)
        ]
        assert lines[-1].recv(1) == b""
        lines[0].sendall(b"GET /j HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert lines[0].recv(12) == b"HTTP/1.1 200"


def test_those_who_wait_for_the_rate_limit_get_their_turns_in_order():
    limit = RateLimit(10, burst=2)
    assert [limit.book_turn(now=5) for _ in range(4)] == [0, 0, 0.1, 0.2]
    assert limit.book_turn(now=6) == 0


def test_the_rate_limit_gives_a_burst_and_then_its_rate():
    limit = RateLimit(10, burst=3)
    assert [limit.allows("a", 0.0) for _ in range(4)] == [True, True, True, False]
    assert limit.allows("b", 0.0) and limit.allows("a", 0.11) and not limit.allows("a", 0.11)


@pytest.mark.parametrize(
    ("asked", "phones_on", "where"),
    [
        (None, False, None),
        (None, True, ("0.0.0.0", 8080)),
        ("localhost:9", False, ("127.0.0.1", 9)),
        ("0.0.0.0:9", False, ("127.0.0.1", 9)),
        ("[::]:9", False, ("127.0.0.1", 9)),
        ("0.0.0.0:9", True, ("0.0.0.0", 9)),
    ],
)
def test_only_the_owners_setting_opens_it_to_the_network(asked, phones_on, where):
    assert where_to_listen(asked and read_address(asked), phones_on, 8080) == where


@pytest.mark.parametrize("bad", ["8080", "127.0.0.1", "127.0.0.1:99999", "table:80", ":80"])
def test_a_bad_address_is_named(bad):
    with pytest.raises(InputError, match="--web"):
        read_address(bad)


def test_link_says_why_there_is_none():
    assert "no table is running" in cli("link", "owner").stderr
    with running_table():
        assert "Phones are off" in cli("link", "owner").stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        with running_table(("-m", "culprit", "run", "--headless", "--web", address)):
            assert address in cli("link", "owner").stderr


def test_the_pages_have_the_tables_colours():
    css = asset("web", "static", "style.css").read_text()
    hexed = "#{:02x}{:02x}{:02x}".format
    for number, it in theme.COLOURS.items():
        assert f".colour-{number} {{ --fill: {hexed(*it.fill)}; --tint: {hexed(*it.tint)};" in css
    for name in ("INK", "PAPER", "MANILA", "GOLD", "NIGHT", "RIGHT_TINT", "WRONG_TINT"):
        assert f"--{name.lower().replace('_', '-')}: {hexed(*getattr(theme, name))};" in css


def test_a_phone_that_hangs_up_as_its_line_opens_is_no_fault_of_the_service():
    access = Mock(require=AsyncMock(return_value=("key", Mock())))
    writer = Mock(write_headers=AsyncMock(side_effect=ConnectionResetError))
    request = make_mocked_request("GET", "/events", writer=writer)
    with pytest.raises(web.HTTPClientError):
        asyncio.run(Players(Mock(), access).events(request))
