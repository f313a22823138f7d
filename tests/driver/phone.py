"""Headless Chromium at the size of a phone. It finds things by their accessible names."""

import os
import re
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from .waiting import pause, until

FLAGS = """--headless=new --disable-gpu --disable-quic --no-first-run --no-proxy-server
--disable-background-networking --disable-component-update --disable-dev-shm-usage""".split()
NO_NAMES = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
NAMED_BUTTONS = """return [...document.querySelectorAll("button")]
    .filter(button => button.checkVisibility({visibilityProperty: true}))
    .map(button => [button.ariaLabel ?? button.textContent, button.disabled, button])"""
# The page takes a second tap on the same spot within this time for half of a double tap.
DOUBLE_TAP = 0.4


class Phone:
    def __init__(self, size=(360, 640), dark=False):
        options = webdriver.ChromeOptions()
        for flag in [*FLAGS, NO_NAMES] + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        # The browser is the system's, and must not load a private toolkit's libraries.
        env = {name: os.environ[name] for name in ("PATH", "HOME")}
        service = Service(shutil.which("chromedriver"), env=env)
        self.browser = webdriver.Chrome(service=service, options=options)
        self.last_pressed = None
        self.resize(*size)
        self.set_dark(dark)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Fails if the script has, or if the page has broken its own security policy."""
        log = self.browser.get_log("browser")
        self.browser.quit()
        assert not [entry for entry in log if entry["source"] != "network"], log

    def tools(self, command, **parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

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

    def open(self, link):
        assert link.startswith("http://127.0.0.1:")
        self.browser.get(link)
        return self

    def join(self, link, name):
        self.open(link).press(f"Play as {re.escape(name)}$")
        until(lambda: self.browser.title.startswith(name), f"the sheet of {name}")
        pause(DOUBLE_TAP)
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
        if button == self.last_pressed:
            pause(DOUBLE_TAP)
        self.last_pressed = button
        button.click()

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
        field.send_keys(text + "\n")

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

    def fits(self):
        """A phone widens the page to whatever sticks out."""
        return self.run("return Math.max(innerWidth, document.body.scrollWidth) <= screen.width")

    def photograph(self, path):
        self.browser.save_screenshot(str(path))
