"""Words that forms, registers, timetables and title pages cut short in set phrases."""

#: The short form and its lemma, then patterns for what precedes it and what follows its full stop.
SHORTENED = (
    ("bank", "bankowy", r"\b[Rr]ach\. ", ""),
    ("dow", "dowód", "", " (?:os|rej)"),
    ("gab", "gabinet", "", r" (?:nr |\d)"),
    ("il", "ilustracja", "[,(] ?", r" \d"),
    ("kap", "kapitał", "", " zakł"),
    ("leg", "legitymujący", "", " się"),
    ("obr", "obręb", r"(?:\d,|/\d+) ", r" (?:ew|nr |\d|[A-ZĆŁŚŹŻ])"),
    ("odj", "odjazd", "", r":? \d"),
    ("per", "peron", "", r" (?:\d|[IV]+\b)"),
    ("poczt", "pocztowy", r"\b(?:[Kk]od|[Ss]kr\.|[Ss]krytka) ", ""),
    ("pod", "podatek", "", " (?:VAT|doch)"),
    ("podst", "podstawowy", r"\b[Ss]zk(?:\.|o[lł]\w) ", ""),
    ("popr", "poprawiony", r"\b[Ww]yd\. \w+[.,]* ", ""),
    ("rej", "rejonowy", r"\b(?:Sąd\w{0,3}|Prok\.) ", ""),
    ("spec", "specjalista", "[,–-] ", " (?:chor|med|ds|[a-ząęół]+(?:logii|trii|rgii))"),
    ("spr", "sprawa", r"\b(?:[Zz]nak|[Nn]r|[Ww]) ", ""),
    ("szk", "szkoła", "", " [Pp]odst"),
    ("tłum", "tłumaczenie", "[,(] ?", r" (?:z \w+\.|[A-ZĆŁŚŹŻ]\. )"),
    ("uzup", "uzupełniony", r"\. i ", ""),
    ("wag", "wagon", ", ", r" (?:nr )?\d+\b(?![.,]\d| ?(?:k?g|t)\b)"),
    ("wiad", "wiadomość", r"\b[Dd]o ", ""),
    ("wł", "właściciel", r"\b(?:I|II|[12]\.?|pierwszy|[Oo]d) ", ""),
    ("zakł", "zakładowy", r"\b[Kk]ap(?:\.|itał\w?) ", ""),
)
#: The forms and lemmas that are known by the words after them, so their full stop ends nothing.
OPENING = frozenset((form, lemma) for form, lemma, _, after in SHORTENED if after)
