"""`culprit doctor`: checks the table, and gives each fault its remedy."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import click

from culprit.cli.common.loading import load_checked
from culprit.doctor import health, system_checks
from culprit.doctor.finding import Finding
from culprit.errors import InputError
from culprit.folders import asset, data_folder, settings_folder
from culprit.settings import file
from culprit.settings.model import Hardware, Settings
from culprit.text.catalogue import english

_MARKS = {True: ("ok", "green"), False: ("FAULT", "red"), None: ("-", None)}


@click.command("doctor")
@click.option(
    "--live",
    is_flag=True,
    help="Also try the sound, each buzzer, each lamp and a card, with you at the table.",
)
def command(live: bool) -> None:
    """Check the table, and say how to mend each fault.

    Looks at the settings, screen, touch, sound, storage, power, device nodes, buzzers, lamps and
    reader. It changes nothing. While a table is running, its parts are left alone.

    Exit status 0 if nothing is wrong, 1 if there is a fault.
    """
    faults = 0
    with ExitStack() as stack:
        running = not _take(data_folder(), stack, needed=live)
        for finding in _with_the_tables_list(_findings(stack, running, live)):
            _show(finding)
            faults += finding.ok is False
    count = f"{faults} fault{'s' * (faults != 1)}."
    click.echo("\n" + (count if faults else "No fault found."))
    sys.exit(1 if faults else 0)


def _take(data: Path, stack: ExitStack, needed: bool) -> bool:
    """Takes the table's lock, so that no table starts and finds its pins in use."""
    from culprit.store.folder import lock

    try:
        stack.callback(os.close, lock(data))
    except InputError:
        if needed:
            raise
        return False
    except OSError:
        pass  # No table has run yet, or the storage check will say what is wrong.
    return True


def _with_the_tables_list(findings: Iterator[Finding]) -> Iterator[Finding]:
    """What the table itself has under Needs attention follows, unless it was just found."""
    from culprit.api.attention import ShowAttention
    from culprit.cli.common.changing import the_table

    found = []
    for finding in findings:
        found.append(english(finding.detail))
        yield finding
    try:
        with the_table() as table:
            concerns = table.call(ShowAttention())
    except InputError as error:
        yield Finding("table", False, error.message)
        return
    for it in concerns:
        if not any(english(it.what) in each for each in found):
            yield Finding(it.part, False, it.what, it.remedy)


def _findings(stack: ExitStack, running: bool, live: bool) -> Iterator[Finding]:
    data, place = data_folder().absolute(), settings_folder().absolute() / file.NAME
    loaded = load_checked()
    for problem in loaded.problems:
        yield Finding("settings", False, problem, f"Mend it in {place}.")
    if not loaded.problems:
        fine = "{file} has no mistake." if place.exists() else "No {file}: defaults apply."
        yield Finding("settings", True, fine.format(file=place))
    yield system_checks.display()
    yield system_checks.touch()
    yield _sound(loaded.settings, running, live)
    yield health.storage(data)
    yield from _saved(data)
    yield health.undervoltage()
    yield from _parts(loaded.settings.hardware, stack, running, live)


def _sound(settings: Settings, running: bool, live: bool) -> Finding:
    found = system_checks.sound(
        settings.sound, running, asset("sounds", "win.wav") if live else None
    )
    if live and found.ok and _ask("Did you hear a fanfare?") is False:
        return Finding(
            "sound", False, f"Nothing was heard. {english(found.detail)}", system_checks.SPEAKER
        )
    return found


def _saved(data: Path) -> Iterator[Finding]:
    from culprit.store.recovery import peek
    from culprit.store.rows import of_kind

    try:
        found = peek(data)
    except InputError as error:
        remedy = "Give the file to the table's user; if it is a newer Culprit's, upgrade."
        yield Finding("saved data", False, str(error), remedy)
        return
    if found.notice:
        remedy = "The table mends this when it starts. If it recurs, replace the SD card."
        yield Finding("saved data", False, found.notice, remedy)
    elif found.contents.commits:
        yield Finding("saved data", True, "It reads well.")
    counts = of_kind(found.contents.live, "preference").get("games_since_hit", "null")
    yield health.idle_buzzers(json.loads(counts))


def _parts(hardware: Hardware, stack: ExitStack, running: bool, live: bool) -> Iterator[Finding]:
    if not (hardware.buzzers or hardware.lamps or hardware.reader != "none"):
        yield Finding("parts", None, "No buzzers, lamps or reader are on under [hardware].")
        return
    yield from system_checks.nodes(hardware)
    if running:
        detail = (
            "Not tried: the table is running, and holds them. Use the self-test in its owner's "
            "menu, or culprit doctor --live, which pauses an installed table."
        )
        yield Finding("parts", None, detail)
        return

    from culprit.devices.hardware import open_devices
    from culprit.doctor.trial import Trial

    clock = time.monotonic
    trial = Trial(hardware, lambda post: open_devices(hardware, clock, post), clock, time.sleep)
    stack.enter_context(closing(trial))
    yield from trial.glance()
    if live:
        yield from trial.guide(_say, _ask)


def _wipe() -> str:
    return "\r\x1b[K" if sys.stdout.isatty() else ""


def _say(line: str) -> None:
    click.echo(_wipe() + line, nl=not _wipe())


def _ask(question: str) -> bool | None:
    try:
        return click.confirm(question, default=None)
    except click.Abort as abort:
        if not isinstance(abort.__context__, EOFError):
            raise
        click.echo()
        return None


def _show(finding: Finding) -> None:
    mark, colour = _MARKS[finding.ok]
    line = f"{click.style(f'{mark:<6}', fg=colour)}{finding.name:<12}{english(finding.detail)}"
    click.echo(_wipe() + line)
    if finding.remedy:
        click.echo(f"{'':<18}-> {english(finding.remedy)}")
