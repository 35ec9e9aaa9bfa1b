"""Faces drawn with letters and marks, which are one segment each and mean nothing to an index."""

import re

#: The conditions around a face tell it from punctuation: `patrz:(a)`, `C:/dane`, `i<30`.
EMOTICON = re.compile(
    r"[:;]['-]?(?:\)+|\(+(?![^.,!?])|[DPp]+(?!\w))|(?<![A-Z\d])[:;]-?(?:/+|\*+|[|Oo])(?![^.,!?])"
    r"|<3(?!\d)|\^_?\^|-_-|(?<!\w)(?:[xX][Dd]+|[oO]_[oO])(?![\w'’-])"
)
#: An emoji or another symbol, with the tone of its skin.
PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?"
