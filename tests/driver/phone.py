"""Browsers at the size of a phone. They find things by their accessible names."""

import os
import re
import shutil
import subprocess
import time
from glob import glob

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from .program import xdotool
from .waiting import pause, until

FLAGS = """--headless=new --disable-gpu --disable-quic --no-first-run --no-proxy-server
--disable-background-networking --disable-component-update --disable-dev-shm-usage""".split()
NO_NAMES = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
MINI_BROWSERS = glob("/usr/lib/*/webkit*/MiniBrowser") + glob("/usr/libexec/webkit*/MiniBrowser")
# The toolbar of WebKit's window is wider than a phone, unless the page is magnified.
ZOOM = 2
DESKTOP = ("PATH", "HOME", "DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")
NAMED_BUTTONS = """return [...document.querySelectorAll("button")]
    .filter(button => button.checkVisibility({visibilityProperty: true}))
    .map(button => [button.ariaLabel ?? button.textContent, button.disabled, button])"""
LAYOUT_FAULTS = r"""
const faults = [];
const isShown = element => element.checkVisibility({visibilityProperty: true})
    && !element.closest(".spoken") && getComputedStyle(element).fontSize !== "0px";
const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!isShown(text.parentElement)) continue;
    const frame = text.parentElement.closest(".who, td, button, .paper, main, dialog, body");
    const room = frame.getBoundingClientRect();
    // Chinese and Japanese may break anywhere.
    for (const word of text.data.matchAll(/[^\s\u2e80-\uffff-]+/g)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const parts = [...range.getClientRects()].filter(part => part.width > 1);
        const isUpright = getComputedStyle(text.parentElement).writingMode !== "horizontal-tb";
        const lines = parts.map(part => isUpright ? part.left : part.top);
        if (Math.max(...lines) - Math.min(...lines) > 8) faults.push(`broken: ${word}`);
        if (parts.some(part => part.left < room.left - 3 || part.right > room.right + 3)) {
            faults.push(`cut: ${word}`);
        }
    }
}
for (const button of [...document.querySelectorAll("button, input")].filter(isShown)) {
    if (button.matches(".seat:disabled")) continue;
    const {width, height} = button.getBoundingClientRect();
    if (Math.min(width, height) < 30) faults.push(`small: ${button.ariaLabel ?? button.textContent}`);
}
for (const head of [...document.querySelectorAll("#heads th")].filter(isShown)) {
    if (head.clientWidth < 32) faults.push(`narrow: ${head.textContent}`);
}
return faults;
"""
# The page takes a second tap on the same spot within this time for half of a double tap.
DOUBLE_TAP = 0.4


class Browser:
    last_pressed = None

    def __enter__(self):
        return self

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def open(self, link):
        assert link.startswith("http://127.0.0.1:")
        self.browser.get(link)
        return self

    def join(self, link, name):
        self.open(link).press(f"Play as {re.escape(name)}$")
        until(lambda: self.browser.title.startswith(name), f"the sheet of {name}")
        return self

    def join_as_new(self, name, face=None):
        """At the door, which may refuse."""
        field = until(lambda: self.select("[aria-label='Your name']:not([hidden] *)"), self.text)
        field.clear()
        field.send_keys(name)
        if face:
            self.tap(self.select(f"[aria-label='{face}']"))
        self.press("Join as a New Player$")
        return self

    def buttons(self):
        """Whether each is enabled, by its name."""
        return {name: not disabled for name, disabled, _ in self.run(NAMED_BUTTONS)}

    def button(self, pattern, enabled=True):
        def search():
            for name, disabled, button in self.run(NAMED_BUTTONS):
                if re.match(pattern, name) and disabled != enabled:
                    return button

        return until(search, lambda: f"{pattern!r} among {self.buttons()}")

    def press(self, pattern):
        button = self.button(pattern)
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", button)
        # Another button may lie where the last one did.
        if self.last_pressed:
            pause(max(0, self.last_pressed + DOUBLE_TAP - time.monotonic()))
        self.tap(button)
        self.last_pressed = time.monotonic()

    def tap(self, element):
        element.click()

    def select(self, selector):
        """For a language whose names are not known."""
        return self.run("return document.querySelector(arguments[0])", selector)

    def text(self):
        return self.run("return document.body.innerText")

    def find(self, pattern):
        return until(
            lambda: re.search(pattern, self.text()), lambda: f"{pattern!r} in {self.text()}"
        )

    def dice(self):
        names = [name for name in self.buttons() if name.startswith("Die ")]
        return "".join(re.sub(r"\D", "-", name[-1]) for name in names)

    def type_code(self, text):
        field = self.browser.find_element(By.ID, "code")
        field.clear()
        pause(DOUBLE_TAP)
        field.send_keys(text + "\n")

    def fits(self):
        """A phone widens the page to whatever sticks out."""
        return self.run("return Math.max(innerWidth, document.body.scrollWidth) <= screen.width")

    def faults_in_layout(self):
        """Texts that are cut or broken within a word, and buttons that are too small to press."""
        return self.run(LAYOUT_FAULTS)

    def photograph(self, path):
        self.browser.save_screenshot(str(path))


class Phone(Browser):
    """Headless Chromium."""

    def __init__(self, size=(360, 640), dark=False, language="en-US"):
        options = webdriver.ChromeOptions()
        for flag in [*FLAGS, NO_NAMES, f"--accept-lang={language}"] + ["--no-sandbox"] * (
            os.geteuid() == 0
        ):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        # The browser is the system's, and must not load a private toolkit's libraries.
        env = {name: os.environ[name] for name in ("PATH", "HOME")}
        service = Service(shutil.which("chromedriver"), env=env)
        self.browser = webdriver.Chrome(service=service, options=options)
        self.resize(*size)
        self.set_dark(dark)

    def __exit__(self, *_):
        """Fails if the script has, or if the page has broken its own security policy."""
        log = self.browser.get_log("browser")
        self.browser.quit()
        assert not [entry for entry in log if entry["source"] != "network"], log

    def tools(self, command, **parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.tools("Emulation.setDeviceMetricsOverride", **size)

    def set_dark(self, dark):
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.tools("Emulation.setEmulatedMedia", features=[scheme])

    def set_offline(self, offline):
        speeds = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        self.tools("Network.enable")
        self.tools("Network.emulateNetworkConditions", offline=offline, **speeds)

    def double_tap(self, pattern):
        """The taps carry their times, so that a busy machine does not part them."""
        pause(DOUBLE_TAP)
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.button(pattern))
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        start = time.time()
        for moment in (start, start + 0.2):
            for kind in ("mousePressed", "mouseReleased"):
                tap = {"type": kind, "button": "left", "clickCount": 1, "timestamp": moment}
                self.tools("Input.dispatchMouseEvent", **at, **tap)
            pause(0.25)
        pause(DOUBLE_TAP)

    def tree(self):
        """What a screen reader is given: each role and name, with its properties."""
        nodes = self.tools("Accessibility.getFullAXTree")["nodes"]
        return {
            (node["role"]["value"], node["name"]["value"]): {
                own["name"]: own["value"].get("value") for own in node.get("properties", [])
            }
            for node in nodes
            if not node["ignored"] and "name" in node
        }


class WebKitPhone(Browser):
    """WebKitGTK, which has Safari's engine. It opens a window on the tests' desktop."""

    def __init__(self, size=(360, 560)):
        options = WebKitOptions()
        options.add_argument("--automation")
        options.capabilities.pop("platform", None)
        (options.binary_location, *_) = MINI_BROWSERS
        env = {name: os.environ[name] for name in DESKTOP}
        env |= {"NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANG": "C.UTF-8"}
        env["GDK_DPI_SCALE"] = str(ZOOM)
        self.service = WebKitService(shutil.which("WebKitWebDriver"), env=env)
        self.service.start()
        self.browser = webdriver.Remote(self.service.service_url, options=options)
        self.xid = until(lambda: xdotool("search", "--onlyvisible", "--class", "MiniBrowser"))
        xdotool("windowmove", self.xid, 0, 0)
        self.toolbar = self.run(f"return outerHeight - {ZOOM} * innerHeight")
        self.resize(*size)

    def __exit__(self, *_):
        self.browser.quit()
        self.service.stop()

    def resize(self, width, height):
        # WebDriver's own commands for a size and for a picture can wait for ever.
        xdotool("windowsize", self.xid, ZOOM * width, ZOOM * height + self.toolbar)
        until(lambda: self.run("return innerWidth") == width, "the new size")

    def fits(self):
        return self.run("return document.body.scrollWidth <= innerWidth")

    def photograph(self, path):
        subprocess.run(["import", "-silent", "-window", self.xid, str(path)], check=True)

    def tap(self, element):
        """WebDriver's own click misses on a magnified page."""
        place = self.run("return arguments[0].getBoundingClientRect().toJSON()", element)
        x, y = (place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        at = (round(ZOOM * x), round(ZOOM * y) + self.toolbar)
        xdotool("windowraise", self.xid, "mousemove", "--window", self.xid, *at, "click", 1)
