"""Updates a table of release 2 to this one, from a stick, on an emulated PC.

    sudo python3 -m scripts.proofs.from_release IMAGE KEY FOLDER

IMAGE is made from an amd64 stand-in by that release's own make_image.sh, with KEY's public half.
"""

import sys
import tomllib
from pathlib import Path

from scripts.proofs import first_day, pi_os
from scripts.proofs.guest import REPOSITORY, check, copy_to_card, make_stick, run, soon


def main(image: Path, key: Path, folder: Path) -> None:
    folder.mkdir()
    version = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["version"]
    run(REPOSITORY / "scripts/image/make_update.sh", key, folder, "x86_64")
    guest = pi_os.switch_on(copy_to_card(image, folder / "card.img"), folder)
    check("the old table is up", soon(guest.table_is_up))
    # Until the update, the commands have release 2's names.
    print(f"It has version {guest.table('about')['version']}, and ports {guest.open_ports()}.")
    guest.table("end-first-start")
    guest.table("set", {"sound.volume": 35})
    guest.table("lines", ["pets 1 2 no-reader"])
    check("it plays a game", soon(lambda: guest.table("lines", first_day.ROUND)["winners"]))
    guest.table("end-game", True)

    guest.plug(make_stick(folder / "update.img", folder / f"culprit-{version}.culprit-update"))
    (found,) = soon(lambda: guest.table("sticks")["updates"])
    guest.table("install-update", guest.table("check-update", found)["digest"], role="screen")
    guest.shell("while test -e /var/lib/culprit-system/underway.json; do sleep 5; done")
    guest.photograph("updated")
    check(f"it takes the update to {version}", guest.table("show-about")["version"] == version)
    check("with its games", guest.table("show-plays")["totals"].get("pets") == 1)
    check("and its settings", guest.table("show-settings")["sound.volume"] == 35)
    check("and no first start", not guest.table("show-view")["first_start"])
    python = "/opt/culprit/current/bin/python"
    check("it has gained gpiod", guest.shell(f"{python} -c 'import gpiod; print(1)'") == "1")
    for step in (pi_os.keyboard, pi_os.clock):
        step(guest)
    print("Proved.")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*(Path(it).resolve() for it in sys.argv[1:]))
