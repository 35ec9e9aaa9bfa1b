"""HTML's references to characters, which text from the web keeps: `kt&oacute;ry`, `w&nbsp;domu`."""

import html
import re
from collections.abc import Iterator

_REFERENCE = re.compile(r"&(?:[A-Za-z]{2,8}|#[0-9]{1,6}|#[xX][0-9A-Fa-f]{1,5});")


def find(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, the end and the character of each reference."""
    for match in _REFERENCE.finditer(text):
        if len(char := html.unescape(match[0])) == 1:
            yield *match.span(), char


def blank_spaces(text: str) -> str:
    """The text with as many spaces as it takes in place of each reference to white space."""
    return _REFERENCE.sub(
        lambda m: " " * len(m[0]) if html.unescape(m[0]).isspace() else m[0], text
    )
