"""Commands by their tags and with plain values, as they go over the socket."""

import msgspec

import culprit.assembly  # noqa: F401  (it imports every command)
from culprit.games.commands import Command
from culprit.games.seats import OWNER


def _kinds(base=Command):
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)


def named(tag, *args):
    """A command that is one already stays as it is."""
    if isinstance(tag, Command):
        return tag
    return next(it for it in _kinds() if it.tag == tag).read(args)


def call_plainly(client, tag, *args, sender=OWNER):
    """The reply's value as JSON data."""
    return msgspec.json.decode(msgspec.json.encode(client.call(named(tag, *args), sender)))
