"""The `culprit` command. Each subcommand is a module, imported only when it runs."""

import os
import sys
from importlib import import_module

import click

from culprit.errors import InputError
from culprit.file_changes import finish_change
from culprit.folders import data_folder

# A name, and the module in this package whose `command` it runs.
_COMMANDS = {
    "run": "run",
    "demo": "demo",
    "replay": "replay",
    "send": "send",
    "link": "link",
    "web": "web",
    "bridge": "bridge",
    "check": "check",
    "cases": "cases",
    "deck": "deck",
    "scan": "scan",
    "cards": "cards",
    "print": "print_kit",
    "say": "say",
    "doctor": "doctor",
    "settings": "settings",
    "players": "players",
    "stats": "stats",
    "backup": "backup",
    "restore": "restore",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{_COMMANDS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        given = list(ctx.args)
        try:
            # A restore that was cut short must be over before anything reads the folders.
            finish_change(data_folder())
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except UnicodeEncodeError as error:
            # Such bytes are fine in a file's name, so they are refused only where they fail.
            stray = error.object[error.start]
            garbled = [it for it in given if stray in it and "\udc80" <= stray <= "\udcff"]
            if not garbled:
                raise
            shown = click.format_filename(garbled[-1][:60])
            click.echo(f'culprit: "{shown}" is not UTF-8; check the terminal\'s encoding', err=True)
            sys.exit(2)
        except (InputError, OSError) as error:
            place = getattr(error, "filename", None)
            cause = f"{place}: {getattr(error, 'strerror', '')}" if place else error
            click.echo(f"culprit: {cause}", err=True)
            sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="culprit-table")
def culprit() -> None:
    """A card table that referees Who Did It? and A Carnivore Did It!"""


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    culprit(prog_name="culprit")
