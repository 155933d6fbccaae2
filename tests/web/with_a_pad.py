"""`culprit`, with one more command, which lays a sticker on the simulator's pad."""

from culprit import assembly
from culprit.games.commands import command
from culprit.sim.desktop_rig import DesktopRig
from tests.web import patient

desktops, make = [], DesktopRig.__init__
DesktopRig.__init__ = lambda desktop, clock: desktops.append(desktop) or make(desktop, clock)


@command("lay-sticker", "owner")
def lay_sticker(self, call, uid: str):
    for other in list(desktops[0].on_pad):
        desktops[0].lay(other)  # lifts it
    desktops[0].lay(uid)
    call.table.woken.set()


assembly.CardTasks.lay_sticker = lay_sticker
patient.run()
