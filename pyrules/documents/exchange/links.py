"""A bundle inside a link's fragment, which a browser never sends to the server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from pyrules.core.errors import InvalidInputError
from pyrules.documents.exchange.limits import MOST_LINK_CHARACTERS, MOST_UNPACKED_BYTES

MARKER = "#/open/"


def fragment_for(bundle: str) -> str:
    """The fragment that carries this bundle; empty when it is too large for a link."""
    data = bundle.encode()
    packed = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    fits = len(packed) <= MOST_LINK_CHARACTERS and len(data) <= MOST_UNPACKED_BYTES
    return MARKER + packed if fits else ""


def bundle_in(link: str) -> bytes:
    """The bundle in a link, which may be wrapped over lines or stand among other words."""
    rest = link.partition(MARKER)[2][: 2 * MOST_LINK_CHARACTERS]
    packed = re.split(r"[^\w-]", re.sub(r"\s", "", rest), maxsplit=1, flags=re.ASCII)[0]
    if len(packed) > MOST_LINK_CHARACTERS + 1000:
        raise InvalidInputError(f"A link can have {MOST_LINK_CHARACTERS:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        # Padding with zeros does no harm: whatever follows the packed data is ignored.
        data = unpacker.decompress(
            urlsafe_b64decode(packed + "A" * (-len(packed) % 4)), MOST_UNPACKED_BYTES + 1
        )
    except zlib.error:
        data = b""
    if len(data) > MOST_UNPACKED_BYTES:
        raise InvalidInputError(
            f"This link unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB."
        )
    if not unpacker.eof:
        raise InvalidInputError(
            "This link is cut short or damaged. Ask for it again, or for a file."
        )
    return data
