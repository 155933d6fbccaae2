"""Templates, and the files that they call for. All come from the wheel."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from aiohttp import web

from culprit import theme
from culprit.folders import asset, package_folder
from culprit.games.commands import Command
from culprit.text.catalogue import catalogue
from culprit.text.languages import languages
from culprit.text.message import Text, say
from culprit.web.commands import OF_OWNER, OF_PLAYERS
from culprit.web.language import reader_language

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def word(text: Text) -> str:
    return catalogue(reader_language.get()).word(text)


def _json(value: object) -> str:
    """A command is written as its tag and its arguments."""
    plain = (value.tag, value.args) if isinstance(value, Command) else value
    return msgspec.json.encode(plain).decode()


def _mark(*shown: object) -> str:
    """See `owner.visits`."""
    return sha256(repr(shown).encode(errors="replace")).hexdigest()[:16]


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(asset("web", "templates")),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"word": word, "json": _json}
    environment.globals |= {it.__name__: it for it in (OF_PLAYERS | OF_OWNER).values()}
    environment.globals |= {
        "say": lambda key, **args: word(say(key, **args)),
        "mark": _mark,
        "language": reader_language.get,
        "languages": languages(),
        "colours": theme.COLOURS,
    }
    return environment


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)


def page(template: str, /, status: int = 200, **values: Any) -> web.Response:
    return web.Response(status=status, text=render(template, **values), content_type="text/html")


@cache
def _files() -> dict[str, Path]:
    shipped = (*asset("web", "static").iterdir(), *asset("art").glob("*.svg"))
    package, font = theme.FONTS["title"]
    return {path.name: path for path in shipped} | {"title.ttf": package_folder(package) / font}


async def static(request: web.Request) -> web.Response:
    if (path := _files().get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    # A kept script or style would not fit the pages after an update.
    headers = {} if path.suffix in (".js", ".css") else {"Cache-Control": "max-age=3600"}
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], headers=headers)
