"""`culprit run`: the table itself."""

import gc
import logging
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import click

from culprit.cli.common.sizes import read_size
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.process.recent_log import RecentLog
from culprit.text.catalogue import english

if TYPE_CHECKING:
    from culprit.devices.events import Devices, Post
    from culprit.games.plugin import Game
    from culprit.process.notify import Notifier
    from culprit.settings.file import Loaded
    from culprit.settings.model import Hardware, Screen
    from culprit.sim.desktop_rig import DesktopRig
    from culprit.table.table import Table

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2.0


@click.command("run")
@click.option("--kiosk", is_flag=True, help="As the service runs it: full screen, with no way out.")
@click.option("--headless", is_flag=True, help="With no window: play it with `culprit send`.")
@click.option("--web", metavar="HOST:PORT", help="Serve the pages for phones there.")
@click.option("--size", help="The size of the table's screen in a window, such as 800x480.")
@click.option("--or-demo", is_flag=True, help="With no display, run `culprit demo` instead.")
@click.pass_context
def command(
    context: click.Context,
    kiosk: bool,
    headless: bool,
    web: str | None,
    size: str | None,
    or_demo: bool,
) -> None:
    """Open the table. With no hardware set up, a simulator stands beside it."""
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    if kiosk and (headless or web):
        raise InputError("--kiosk goes with neither --headless nor --web")
    logging.getLogger().addHandler(RecentLog())
    if web:
        from culprit.web.addresses import read_address

        read_address(web)
    if headless:
        run_headless(web=web)
        return
    with _kept_for_good():
        from culprit.process.notify import Notifier
        from culprit.screen.display import NoDisplay, open_display
        from culprit.screen.window import PANEL_SHARE, Window
        from culprit.settings.file import load
        from culprit.settings.installed_sound import carry_over

    if kiosk:
        carry_over(settings_folder())
    loaded, notifier = load(settings_folder()), Notifier.from_environment()
    settings, wired = loaded.settings, loaded.settings.hardware
    screen = replace(settings.screen, size=read_size(size)) if size else settings.screen
    simulated = not (
        kiosk or wired.buzzers or wired.usb_buzzers or wired.lamps or wired.reader != "none"
    )
    try:
        if kiosk:
            _wait_for_screen(screen, notifier)
        else:
            open_display(screen, kiosk, PANEL_SHARE if simulated else 0.0)
    except NoDisplay as error:
        if not or_demo:
            raise InputError(f"there is no display ({error}); try `culprit demo`") from None
        from culprit.cli.demo import command as demo

        click.echo("There is no display here, so this is `culprit demo` instead.\n")
        context.invoke(demo)
        return

    with _open_table(loaded, notifier, simulated) as (table, desktop), ExitStack() as stack:
        if not kiosk:  # an installed table's are units of their own
            stack.enter_context(_helpers(table, web))
        window = Window(table, desktop, notifier)
        window.app.may_quit = not kiosk
        _on_signal(window.app.quit)
        window.run()


def run_headless(more_games: "Sequence[Game[Any]]" = (), web: str | None = None) -> None:
    from culprit.process.notify import Notifier
    from culprit.settings.file import load
    from culprit.sim.headless import Headless

    notifier, loaded = Notifier.from_environment(), load(settings_folder())
    with (
        _open_table(loaded, notifier, True, more_games) as (table, desktop),
        _helpers(table, web),
    ):
        assert desktop
        for notice in list(table.store.notices):
            log.warning("%s", english(notice))
        loop = Headless(table, desktop, notifier)
        _on_signal(loop.quit)
        loop.run()


@contextmanager
def _open_table(
    loaded: "Loaded", notifier: "Notifier", simulated: bool, more_games: "Sequence[Game[Any]]" = ()
) -> "Iterator[tuple[Table, DesktopRig | None]]":
    with _kept_for_good():
        from culprit.assembly import Home, build_table
        from culprit.cli.common.loading import table_shelf
        from culprit.kernel_files import ROOT, read_text
        from culprit.settings.file import load
        from culprit.store.store import Store
        from culprit.system.client import System
        from culprit.table.server import Server
        from culprit.text.catalogue import english

    with ExitStack() as stack:
        store = stack.enter_context(Store.open(data_folder(), settings_folder()))
        loaded = load(settings_folder()) if store.notices else loaded  # they may have come back
        home = Home(
            store,
            loaded.settings,
            settings_folder(),
            table_shelf(),
            data_folder(),
            loaded.problems,
            more_games=more_games,
            system=(system := System.from_environment()),
            has_hardware=not simulated,
            boot_id=read_text(ROOT / "proc/sys/kernel/random/boot_id") if system.present else "",
        )
        for problem in loaded.problems:
            log.warning("%s", english(problem))
        if simulated:
            from culprit.sim.desktop_rig import DesktopRig
            from culprit.sim.stickers import card_under

            desktop = DesktopRig(time.monotonic)
            table = build_table(
                time.monotonic, desktop.open_devices, home, Random(), stickers=card_under
            )
        else:
            from culprit.devices.hardware import open_devices

            def wire(hardware: "Hardware", post: "Post") -> "Devices":
                return open_devices(hardware, time.monotonic, post)

            desktop, devices = None, partial(wire, loaded.settings.hardware)
            table = build_table(time.monotonic, devices, home, Random(), rewire=wire)
        stack.callback(lambda: table.devices.close())
        stack.callback(notifier.stopping)
        stack.enter_context(Server(table, data_folder()))
        yield table, desktop


@contextmanager
def _helpers(table: "Table", address: str | None) -> Iterator[None]:
    """The web service and the bridge, each started when it is first wanted."""
    from culprit.api.phones import WebComing
    from culprit.games.plugin import Event
    from culprit.games.seats import OWNER
    from culprit.process.sidecar import Sidecar

    def start_if_wanted(events: Sequence[Event]) -> None:
        if not any(it.what == "settings" for it in events):
            return
        view = table.view(OWNER)
        if address or view.phones.enabled:
            web.start()
        if view.is_linked:
            bridge.start()

    with (
        Sidecar(["web", *(["--web", address] if address else [])]) as web,
        Sidecar(["bridge"]) as bridge,
    ):
        if address:
            table.send(WebComing(), OWNER)
        table.watch(start_if_wanted)
        start_if_wanted([Event("settings")])
        yield


def _on_signal(quit: Callable[[], None]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: quit())


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """What is made here is never garbage, so neither the start nor a frame pays to search it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _wait_for_screen(screen: "Screen", notifier: "Notifier") -> None:
    """The screen may be switched on long after the Pi."""
    from culprit.screen.display import NoDisplay, open_display

    told = False
    while True:
        try:
            open_display(screen, kiosk=True)
        except NoDisplay as error:
            if not told:
                log.warning("Waiting for a screen: %s", error)
                notifier.ready()
                notifier.status(f"Waiting for a screen: {error}")
            told = True
            notifier.feed(time.monotonic(), healthy=True)
            time.sleep(_RETRY_SECONDS)
        else:
            notifier.status("Ready to play")
            return
