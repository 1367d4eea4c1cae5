"""The only door for JavaScript: `call(name, json) -> json`.

| Name | Does |
|---|---|
| `show` | Returns the view of a route |
| `act` | Makes a change; returns the records to write and the new view |
| `ask`, `step`, `drop` | Start, continue and abandon a question that changes nothing |
| `supply`, `forget` | Fill and empty the cache of stored records |
| `warm`, `rehearse` | Run once what would otherwise slow a first tap: as a job, or for a snapshot |

Any reply may instead be `{"need": ...}`, naming what to supply before repeating the call, or
`{"error": ...}`.
"""

import json

from pyrules.api.bridge import Bridge
from pyrules.core.errors import RulesError
from pyrules.documents.codec import to_json
from pyrules.documents.workspace import MissingError

_bridge = Bridge()


def call(name: str, request: str) -> str:
    """Answer one request."""
    reply: object
    try:
        reply = _bridge.answer(name, json.loads(request))
    except MissingError as missing:
        reply = {"need": {"records": missing.records, "shelves": missing.shelves}}
    except RulesError as error:
        reply = {"error": {"code": error.code, "field": error.field, "message": error.message}}
    return to_json(reply)
