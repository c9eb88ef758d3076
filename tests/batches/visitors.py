"""A person at a gallery, in Chromium or in Firefox.

Playwright drives only its own build of Firefox, so Debian's is driven through Marionette, which is built in.
"""

import json
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.batches.plates import until

_KEYS = {"ArrowLeft": "\ue012", "ArrowRight": "\ue014", "Enter": "\ue007", "Escape": "\ue00c"}
_OFFLINE = {"marionette.port": 0, "network.dns.disabled": True, "fission.autostart": False}
_CAUGHT_EXPORT = """new Promise((done) => {
  HTMLAnchorElement.prototype.click = function () { fetch(this.href).then((got) => got.text()).then(done); };
  document.querySelector("#export").click();
})"""


class Visitor:
    def open(self, folder, address=""):
        self.go("about:blank")
        self.go(f"{Path(folder).absolute().as_uri()}/index.html{address}")

    def each(self, selector, value):
        """`value` is of `it`, for each element that is displayed."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.ask(f"{found}.filter((it) => it.checkVisibility()).map((it) => {value})")

    def boxes(self, selector):
        return self.each(selector, "it.getBoundingClientRect().toJSON()")

    def text(self, selector):
        return " ".join(self.each(selector, "it.innerText"))

    def seeds(self, selector="figure"):
        return "".join(self.each(selector, "it.dataset.name.at(-1)"))

    def middle(self, selector):
        self.each(selector, "it.scrollIntoView({block: 'center'})")
        box = self.boxes(selector)[0]
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def click(self, selector):
        self.stroke([self.middle(selector)], "mouse")

    def drag(self, selector, onto, pointer):
        (x, y), box = self.middle(selector), self.boxes(onto)[0]
        end = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        self.stroke([(x, y), (x + 20, y - 20), end], pointer)

    def choose(self, selector, value):
        self.each(selector, f"(it.value = {json.dumps(value)}, it.dispatchEvent(new Event('change')))")

    def wait_for(self, condition):
        assert self.ask(f"new Promise((done) => setInterval(() => ({condition}) && done(true), 20))")

    def export(self):
        return self.ask(_CAUGHT_EXPORT)


class InChromium(Visitor):
    def __init__(self, page):
        self.page, self.go, self.ask, self.reload = page, page.goto, page.evaluate, page.reload

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def stroke(self, points, pointer):
        if pointer == "touch":
            session = self.page.context.new_cdp_session(self.page)
            for index, (x, y) in enumerate(points):
                touch = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
                session.send("Input.dispatchTouchEvent", touch)
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()


class InFirefox(Visitor):
    def __init__(self, stream):
        self.stream = stream
        self._receive()
        self._send("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def go(self, url):
        self._send("Navigate", url=url)

    def reload(self):
        self._send("Refresh")

    def ask(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def resize(self, width, height):
        """Its window is never narrower than about 500."""
        self._send("SetWindowRect", width=width, height=height + 90)

    def press(self, keys):
        strokes = [
            {"type": way, "value": _KEYS.get(key, key)}
            for key in keys.split()
            for way in ("keyDown", "keyUp")
        ]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def stroke(self, points, pointer):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self._send("PerformActions", actions=[source | {"actions": actions}])


@contextmanager
def in_firefox(program):
    """It can look up no host."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in _OFFLINE.items())
        Path(profile, "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        port = Path(profile, "MarionetteActivePort")
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as running:
            try:
                until(lambda: running.poll() is not None or (port.exists() and port.read_text()))
                with socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120) as line:
                    yield InFirefox(line.makefile("rwb"))
            finally:
                running.terminate()
