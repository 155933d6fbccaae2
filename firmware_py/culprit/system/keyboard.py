"""The layout of a USB keyboard, which follows the table's country.

With no desktop, SDL asks the kernel's console what each key means as it is struck. So a layout
that is loaded there holds at once, for the table that is already running.
"""

import logging
import re
import threading
from contextlib import suppress

from culprit import durable
from culprit.system import wifi
from culprit.system.host import Failed, Host

log = logging.getLogger(__name__)

_UNCHOSEN = "gb"  # what Raspberry Pi OS comes with
_OWN = "AT BA BE BR CH CZ DE DK EE ES FI FO FR GB HR HU IE IS IT JP NO PT SE SI SK TR"
_SHARED = {
    "ch": "LI LU",
    "es": "AD",
    "fr": "BL GF GP MC MF MQ NC PF PM RE WF YT",
    "gb": "GG GI IM JE MT",
    "it": "SM VA",
    "latam": "AR BO CL CO CR CU DO EC GT HN MX NI PA PE PY SV UY VE",
}
LAYOUTS = {it: it.lower() for it in _OWN.split()} | {
    country: layout for layout, countries in _SHARED.items() for country in countries.split()
}
_loading = threading.Lock()


def follow_country(host: Host) -> None:
    """It never fails: the letters on the screen serve where a keyboard does not."""
    with _loading:
        _load(host, wifi.country(host))


def _load(host: Host, country: str) -> None:
    layout, variant = _chosen(host)
    if (layout, variant) == (_UNCHOSEN, "") and country:
        # Elsewhere a keyboard is an American one, or has its Latin letters where that has.
        layout = LAYOUTS.get(country, "us")
    keymap = host.state / f"keymap-{layout}-{variant}"
    try:
        # The table has the console's own keyboard turned off, and the kernel then tells it only
        # of keys that mean one byte. setupcon is no use here, since it turns that keyboard on.
        if not keymap.exists():
            made = host.run("ckbcomp", "-compact", "-charmap", "ISO-8859-1", layout, variant)
            durable.write(keymap, made.encode())
        host.run("loadkeys", "--console=/dev/tty1", "--ascii", keymap)
    except (Failed, OSError) as error:
        log.warning("The keyboard's layout %s was not loaded: %s", layout, error)


def _chosen(host: Host) -> tuple[str, str]:
    """In Imager or raspi-config."""
    told: dict[str, str] = {}
    with suppress(OSError):
        text = (host.root / "etc/default/keyboard").read_text(errors="replace")
        told = dict(re.findall(r"""(?m)^XKB(LAYOUT|VARIANT)=["']?(\w[\w-]*)""", text))
    return told.get("LAYOUT", _UNCHOSEN), told.get("VARIANT", "")
