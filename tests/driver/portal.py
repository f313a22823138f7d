"""A stand-in for the desktop's portals: portal.py refuses|fails|prints FILE.

Whenever that changes, it prints what the desktop is being kept from doing, as the portal's flags,
and after them how many requests there have been.
"""

import os
import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
INTERFACES = """<node><interface name="org.freedesktop.portal.Print">
  <method name="PreparePrint"><arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/>
    <arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="Print"><arg type="s"/><arg type="s"/><arg type="h"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/></method>
  <property name="version" type="u" access="read"/>
</interface>
<interface name="org.freedesktop.portal.Inhibit">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/></method>
</interface>
<interface name="org.freedesktop.portal.Request"><method name="Close"/></interface></node>"""
requests, inhibited = [], []
behaviour, printed = sys.argv[1], Path(sys.argv[2])


def on_call(bus, sender, _path, _interface, method, arguments, call):
    if method == "CreateMonitor":  # GTK warns without it.
        return call.return_value(GLib.Variant("(o)", (PATH,)))
    if method in ("Inhibit", "Close"):
        if method == "Inhibit":
            requests.append(arguments[1])
            inhibited.append(arguments[1])
        else:
            inhibited.pop(0)
        print(inhibited, len(requests), flush=True)
        return call.return_value(GLib.Variant("(o)", (PATH,)) if method == "Inhibit" else None)
    if behaviour == "refuses":
        return call.return_dbus_error(
            "org.freedesktop.portal.Error.NotAllowed", "Printing disabled"
        )
    token = arguments[-1]["handle_token"]
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
    if method == "Print":
        with os.fdopen(call.get_message().get_unix_fd_list().get(arguments[2]), "rb") as document:
            printed.write_bytes(document.read())
    call.return_value(GLib.Variant("(o)", (request,)))
    results = {"token": GLib.Variant("u", 1)}
    if method == "PreparePrint":
        results |= {
            "settings": arguments.get_child_value(2),
            "page-setup": arguments.get_child_value(3),
        }
    response = GLib.Variant("(ua{sv})", (2 if behaviour == "fails" else 0, results))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", response)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    bus.register_object(PATH, interface, on_call, lambda *_: GLib.Variant("u", 2), None)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True), None)
GLib.MainLoop().run()
