"""The small words of foreign surnames: `van Gogh`, `von der Leyen`, `da Vinci`."""

ITALIAN = frozenset({"da", "di", "del"})
PARTICLES = ITALIAN | frozenset("bin de den der dos du ibn la le ter van von".split())
