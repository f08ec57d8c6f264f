"""Listens through AT-SPI as a screen reader does, and prints a line for each focus and announcement.

Each line of its input names a control to press.
"""

import sys

from gi.repository import Gio, GLib

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for name in ["IsEnabled", "ScreenReaderEnabled"]:
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1)

import pyatspi  # It connects as it is imported, so the bus must be on by then.


def report(event):
    if event.type.startswith("object:announcement"):
        print("announcement:", event.any_data, flush=True)
    elif event.detail1:
        print(f"{event.type.minor}: {event.source.getRoleName()} {event.source.name}", flush=True)


def press(*_):
    name = sys.stdin.readline().strip()
    control = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda node: node.name == name)
    control.queryAction().doAction(0)
    return True


events = ["object:state-changed:focused", "object:state-changed:pressed", "object:announcement"]
pyatspi.Registry.registerEventListener(report, *events)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, press)
print("listening", flush=True)
pyatspi.Registry.start()
