"""`culprit`, with one more command, which lays a sticker on the simulator's pad."""

from culprit import assembly
from culprit.games.commands import Command
from culprit.sim.desktop_rig import DesktopRig

desktops, make = [], DesktopRig.__init__


class LaySticker(Command[None]):
    uid: str


@LaySticker.handler
def lay_sticker(self, call, command):
    for other in list(desktops[0].on_pad):
        desktops[0].lay(other)  # lifts it
    desktops[0].lay(command.uid)
    call.wake()


if __name__ == "__main__":
    DesktopRig.__init__ = lambda it, clock: desktops.append(it) or make(it, clock)
    assembly.Stickers.lay_sticker = lay_sticker
    from tests.web import patient

    patient.run()
