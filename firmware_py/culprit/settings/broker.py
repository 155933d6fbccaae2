"""A broker's address, as the setting `cafe.broker` spells it."""

import re
from typing import NamedTuple

HIDDEN = "***"
# A password as people paste it may hold any character, so the last @ ends it.
_ADDRESS = (
    r"(?i)(mqtts?)://(?:([^:]*)(?::(.*))?@)?([\w.-]{1,253}|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?"
)


class Broker(NamedTuple):
    host: str
    port: int
    user: str = ""
    password: str = ""
    tls: bool = False
    authority: str = ""  # the file of a private one's certificate
    pinned: str = ""  # the one certificate that a hosting table may show, as PEM
    has_escapes: bool = False  # such as %41, in the password as it was typed


def parse_broker(text: str) -> Broker | None:
    from urllib.parse import unquote

    if len(text) > 1000 or not text.isprintable() or not (found := re.fullmatch(_ADDRESS, text)):
        return None
    scheme, user, password, host, port = found.groups("")
    tls = scheme.lower() == "mqtts"
    number = int(port or (8883 if tls else 1883))
    if not 0 < number < 65536 or password == HIDDEN or (password and not user):
        return None
    meant = unquote(password)
    return Broker(
        host.strip("[]"), number, unquote(user), meant, tls, has_escapes=meant != password
    )


def without_password(text: str) -> str:
    return re.sub(r"(://[^:]*:).+@", rf"\1{HIDDEN}@", text, count=1)


def without_login(text: str) -> str:
    """An address with no password stays as it is."""
    return re.sub(r"://[^:]*:.+@", "://", text, count=1)
