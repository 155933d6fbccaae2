"""Plugs a resistive touch screen into the emulated PC through uinput, and taps it until ended."""

import fcntl
import struct
import time
from pathlib import Path

# From linux/uinput.h and linux/input-event-codes.h.
DEV_CREATE, SET_EVBIT, SET_KEYBIT, SET_ABSBIT = 0x5501, 0x40045564, 0x40045565, 0x40045567
SYN, KEY, ABS = 0, 1, 3
X, Y, TOUCH = 0, 1, 0x14A


def main() -> None:
    with Path("/dev/uinput").open("wb", buffering=0) as device:
        for request, bits in {
            SET_EVBIT: (KEY, ABS),
            SET_KEYBIT: (TOUCH,),
            SET_ABSBIT: (X, Y),
        }.items():
            for bit in bits:
                fcntl.ioctl(device, request, bit)
        # Its name, no identity, and the greatest X and Y. Every other limit is 0.
        device.write(struct.pack("80s12x2i1016x", b"Stand-in panel", 1000, 1000))
        fcntl.ioctl(device, DEV_CREATE)
        tap = [(ABS, X, 250), (ABS, Y, 750), (KEY, TOUCH, 1), (SYN, 0, 0)]
        # The kernel drops a value that has not changed, so the finger leaves from elsewhere.
        lift = [(ABS, X, 0), (ABS, Y, 0), (KEY, TOUCH, 0), (SYN, 0, 0)]
        while True:
            time.sleep(2)
            for event in tap + lift:
                device.write(struct.pack("16xHHi", *event))


if __name__ == "__main__":
    main()
