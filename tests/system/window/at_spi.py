"""Listens through AT-SPI as a screen reader does, and prints a line for each focus and description.

Each line of its input begins the name of a control to press.
"""

import sys
from contextlib import suppress

from gi.repository import Gio, GLib

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for name in ["IsEnabled", "ScreenReaderEnabled"]:
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1)

import pyatspi  # It connects as it is imported, so the bus must be on by then.


def report(event):
    # The node may be gone already, with the page that it was on.
    with suppress(GLib.Error):
        if event.type.minor == "accessible-description":
            print("says:", event.any_data, flush=True)
        elif event.detail1:
            print(f"{event.type.minor}: {event.source.getRoleName()} {event.source.name}", flush=True)
            print("says:", event.source.description, flush=True)


def press(*_):
    name = sys.stdin.readline().strip()
    control = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda node: node.name.startswith(name))
    control.queryAction().doAction(0)
    return True


events = ["object:state-changed:focused", "object:state-changed:pressed", "object:property-change:accessible-description"]
pyatspi.Registry.registerEventListener(report, *events)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, press)
print("listening", flush=True)
pyatspi.Registry.start()
