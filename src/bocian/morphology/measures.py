"""Symbols of units, which the dictionary lacks or reads without regard to their capitals."""

_PREFIXES = {"n": "nano", "µ": "mikro", "μ": "mikro", "m": "mili", "d": "decy", "h": "hekto"}
_PREFIXES |= {"k": "kilo", "M": "mega", "G": "giga", "T": "tera", "": ""}
#: Each unit with the prefixes that it takes. A hyphen stands for none.
_UNITS = (
    "W wat -mkMGT, Wh watogodzina -kMGT, V wolt mk, A amper mk, Ah amperogodzina -m, "
    "Pa paskal -hkM, J dżul kMG, N niuton k, Nm niutonometr -k, Hz herc -kMG, B bajt kMGT, "
    "b bit kMG, bit bit kMG, m metr nµμd, s sekunda nµμm, g gram µμ, mol mol m, lm lumen -"
)
_NAMES = {
    prefix + symbol: _PREFIXES[prefix] + name
    for symbol, name, prefixes in map(str.split, _UNITS.split(","))
    for prefix in (letter.strip("-") for letter in prefixes)
} | {"KM": "koń mechaniczny"}

SYMBOLS = frozenset(_NAMES)
TAG = "brev:npun"


def unit_name(symbol: str, tag: str) -> str | None:
    """What a symbol after a number stands for. One letter may be a word, unless `tag` agrees."""
    return _NAMES[symbol] if len(symbol) > 1 or tag == TAG else None
