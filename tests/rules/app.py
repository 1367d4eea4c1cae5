"""The app without a browser: `pyrules.api.call`, driven as the worker drives it."""

import itertools
import json

from pyrules.api import call

_serial = itertools.count(1)


class RefusedError(Exception):
    def __init__(self, code, field, message):
        super().__init__(message)
        self.code, self.field = code, field


class App:
    """One tab over a storage of `{id: (head, text)}`, which tabs may share."""

    current = None
    now = 0

    def __init__(self, game=None, heads=4, storage=None):
        self.storage = {} if storage is None else storage
        self.seen, self.focus = {}, {}
        self.go("home")
        if game:
            self.act("new_party", game=game, heads=heads)

    @property
    def body(self):
        return self.view["body"]

    @property
    def own(self):
        """The game's own view of the open scene or run."""
        return self.body["body"]

    @property
    def id(self):
        return self.route["id"]

    def call(self, name, /, **request):
        if App.current is not self:
            App.current = self
            call("forget", "{}")
        while True:
            reply = json.loads(call(name, json.dumps(request)))
            if reply and "error" in reply:
                raise RefusedError(**reply["error"])
            if not reply or "need" not in reply:
                return reply
            heads = [head for head, _ in self.storage.values()]
            need = reply["need"]
            supply = {
                "records": {key: self.storage.get(key, (None, None))[1] for key in need["records"]},
                "shelves": {
                    s: [h for h in heads if s in (h["shelf"], "*")] for s in need["shelves"]
                },
            }
            call("supply", json.dumps(supply))

    def _draw(self, view):
        self.view, self.route = view, view["route"]
        self.seen = view["seen"]
        return self.body

    def go(self, screen, record="", /, **focus):
        self.focus = focus
        return self._draw(
            self.call("show", route={"screen": screen, "id": record}, focus=focus, now=self.now)
        )

    def restart(self):
        """Lose every cache, as a killed phone does, and show the same screen from storage."""
        App.current = None
        return self.go(self.route["screen"], self.id, **self.focus)

    def act(self, action, /, **args):
        serial = next(_serial)
        request = {"route": self.route, "focus": {}, "action": action, "args": args}
        reply = self.call(
            "act",
            **request,
            seen=self.seen,
            now=self.now + serial,
            nonce=f"{serial}x",
            device=f"device-{id(self.storage)}",
        )
        for write in reply["writes"]:
            self.storage.pop(write["id"], None)
            if write["head"]:
                self.storage[write["id"]] = write["head"], write["text"]
        self.undo, self.notice, self.focus = reply["undo"], reply["notice"], {}
        return self._draw(reply["view"])

    def set(self, *path_and_value):
        return self.act("edit", path=path_and_value[:-1], value=path_and_value[-1])

    def append(self, *path_and_value):
        *path, value = path_and_value
        return self.act("edit", path=path, value=value, operation="append")

    def tool(self, name, /, **args):
        return self.act("tool", name=name, args=args)

    def move(self, name, /, **args):
        return self.act("move", name=name, args=args)

    def ask(self, name, /, **args):
        job = next(_serial)
        reply = self.call("ask", job=job, route=self.route, name=name, args=args)
        while "progress" in reply:
            reply = self.call("step", job=job)
        return reply["result"]
