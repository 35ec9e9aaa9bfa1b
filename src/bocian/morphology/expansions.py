"""Abbreviations whose neighbours show that they do not have their usual meaning."""

import re
from typing import NamedTuple

from bocian.morphology import set_phrases, short_places
from bocian.morphology.abbreviations import EXPANSIONS

#: How many characters before an abbreviation are read.
_REACH = 12
_NUMBER = r"(?:\d\.?|mln|mld|tys\.|kilk[au]|par[ęu]) ?"
#: What `min.` may set a floor to.
_AMOUNT = (
    r"(?:\d|(?:raz|rok|roku|pół|dwa|trzy|pięć|miesiąc|tydzień)\b|jed[en]|dw[iuó]|średni|roczn)"
)
#: What reviews and notices put after `b.`, which is otherwise `były`.
_PRAISE = "(?:dobr|szybk|ładn|mił|duż|mał|wysok|nisk|wygodn|dziękuj|prosz|polecam|ważn|piln)"
#: What stands before a code's name: `art. 178a`, `§ 1`.
_ARTICLE = r"\d[a-z]{0,2}[¹²³⁴-⁹]* "
#: What stands before `m/m`, a change from month to month.
_CHANGE = r"(?:%|proc\.|pp\.?|p\.p\.) "
_COMPANY = r"\b[Ss]p\. ?"
#: A full stop that ends no sentence.
_GOES_ON = r"\.(?: ?[a-ząćęłńóśźż\d]|[,;:)/])"
_NAME = r"\. [A-ZĆŁŚŹŻ]"
#: One word, and no state's genitive: `z d. Nowak`, but `z d. Jugosławii`.
_SURNAME = rf"{_NAME}[a-ząćęłńóśźż]+\b(?<![ij]i)(?! [A-ZĆŁŚŹŻ])"
#: What follows a day of the week: an hour or a date.
_WHEN = (
    r"\.?[,:]? (?:o \d\d?(?![\d,]| ?(?:%|proc|zł))|rano\b|\d\d?:\d\d|\d\d?\.\d\d(?:[.,;)]|$| o | g)"
    r"|\d\d? (?:stycz|lut|marc|kwiet|maja|czerw|lip|sierp|wrze|paźd|listop|grud))"
)
#: What has a `prezes` at its head.
_CHAIRED = (
    "(?:(?i:zarządu|spółki|firmy|banku|fundacji|klubu|sądu)|NBP|NIK|IPN|ZUS|UOKiK|PZPN|TK|SN)"
)
#: What has a title in tenders and grants: `zadanie pn. Budowa drogi`.
_UNDERTAKING = r"(?i:zadani|projek|inwestycj|program|konkurs|zamówieni|operacj|akcj)\w{1,3} "


class _Sense(NamedTuple):
    lemma: str
    #: Patterns for the text that follows, for what precedes, and for what must not precede.
    after: str
    before: str = ""
    unless: str = ""
    tag: str = "brev:pun"


def _stopless(lemma: str, after: str = "", before: str = "") -> _Sense:
    return _Sense(lemma, after, before, tag="brev:npun")


def _verbatim(form: str, after: str = "", before: str = "", unless: str = "") -> _Sense:
    return _Sense(form, after, before, unless, tag="subst:sg:nom:n")


_SENSES = {
    "b": [_Sense("bardzo", rf"\. ?{_PRAISE}")],
    "bud": [
        _Sense("budowlany", r"\.", r"(?:[Dd]ziałk\w|[Dd]z\.|[Mm]at\.|[Pp]rawo) "),
        _Sense("budynek", r"\. (?:[A-Z]\b|nr\b|\d|mieszk|gosp|z \d)"),
    ],
    "d": [_Sense("dom", _SURNAME, r"(?:^|[A-ZĆŁŚŹŻ])\w+,? \(?z ")],
    "dk": [_stopless("droga krajowa", r" ?(?:nr )?\d")],
    "dol": [_Sense("dolina", _NAME, unless=_NUMBER)],
    "dz": [_Sense("działka", r"\. (?:nr|ew|bud)"), _Sense("dziennie", r"\.", r"(?:x|raz|razy) ")],
    "ew": [_Sense("ewidencyjny", r"\.", r"\b(?:[Nn]r|dz\.|obr\.) ")],
    "farm": [_Sense("farmacja", r"\.", r"\b(?:mgr|n\.|techn?\.) ")],
    "gr": [_Sense("grubość", r"\. [\d,.]+ ?[cm]m\b"), _Sense("grupa", r"\. \d", unless=_NUMBER)],
    "gwar": [_Sense("gwarancja", r"\. (?:\d|do \d)")],
    "gł": [_Sense("głębokość", r"\. [\d,.]+ ?c?m\b")],
    "j": [_Sense("jawny", r"\.", _COMPANY)],
    "k": [
        _Sense("karta", r"\. ?\d", r"(?:\(|\bna |[-–] )"),
        _Sense("komandytowy", r"\.", _COMPANY),
    ],
    "kat": [
        _Sense("kategoria", r"\. (?:[A-ET][12E]?|[IV]{1,3}|\d+)\b"),
        _Sense("kategoria", r"\. \w", r"\b[Ww] "),
    ],
    "kier": [
        _Sense("kierownica", r"\.", r"(?:wspom\.|wspomaganie) "),
        _Sense("kierownik", r"\. (?:Zakł|Dział|Wydz|Kated|Oddz|Biur|Refer)"),
        _Sense("kierownik", _GOES_ON),
        _Sense("kierunek", _NAME, r"(?:,|\bw) "),
    ],
    "kom": [_Sense("komórkowy", r"\.", r"\b[Tt]el\. ?")],
    "kw": [
        _Sense("kwartał", r"\.", r"\b(?:I{1,3}|IV|[1-4]\.?) "),
        _stopless("kwartał", r"\.?/kw\b"),
        _stopless("kwartał", before=r"\bkw\.?/"),
    ],
    "m": [
        _stopless("miesiąc", r"/m\b(?![²³])", _CHANGE),
        _stopless("miesiąc", before=f"{_CHANGE}m/"),
        _Sense("mieszkanie", r"\. ?\d{1,3}(?![.,]?\d)(?:[,;)]|\.?$| [-–w] |\. |\n)", r"\d\w? "),
        _Sense("między", r"\. in\."),
    ],
    "maz": [_Sense("mazowiecki", r"\.", r"\bwoj\. ?")],
    "mb": [_stopless("metr bieżący", before="zł ?/ ?")],
    "mc": [_stopless("miesiąc", before=r"(?:\d ?|/)")],
    "mieszk": [_Sense("mieszkanie", r"\.", unless=_NUMBER)],
    "min": [
        _stopless("minuta", before="/"),
        _Sense("minister", _NAME, unless=_NUMBER),
        _Sense("minimum", rf"\. {_AMOUNT}", unless=_NUMBER),
    ],
    "n": [_Sense("nauka", r"\. (?:med|farm|hum|techn?|praw|ekon|biol|wet|o zdr)\b")],
    "nwm": [_stopless("nie wiem")],
    "ok": [
        _Sense("około", r" \d"),
        _Sense("ok", r"[,;)?!]| [:;]|$", tag="interj"),
        _Sense(
            "ok",
            r"\.(?:$|\s+[A-ZĆŁŚŹŻ](?![IVX]))",
            r"(?i:jest|było|będzie|wszystko) ",
            tag="interj",
        ),
    ],
    "op": [_Sense("opakowanie", r"\.(?! ?cit)", r"(?:\d ?|/)")],
    "opak": [_Sense("opakowanie", r"\.", r"(?:\d ?|/)")],
    "os": [
        _Sense("osoba", r"\.", r"(?:\d ?|/)"),
        _Sense("osobisty", r"\.", r"(?:\b[Dd]ow\.|[Oo]dbiór) "),
    ],
    "p": [
        _Sense("punkt", r"\. ?\d", unless=_NUMBER),
        _Sense(
            "piętro", r"\.(?:[,;)]|$|\n| [wz] )", r"(?:\b[IVX]{1,4}|\bna \d\d?\.?) ", r"\bkl\. \w+ "
        ),
    ],
    "nd": [_Sense("niedziela", "", r"(?:\b(?:[Pp]o?n|[Pp]t|[Ss]o?b)\.? ?[-–,i] ?|\b[Ww] )")],
    "par": [_Sense("parafia", r"\. (?:św|pw)\.")],
    "pb": [_stopless("punkt bazowy", before=r"\d ")],
    "pp": [_Sense("punkt procentowy", "", r"\d ")],
    "pn": [
        _Sense("poniedziałek", r"\.? ?(?:[-–,i]|do) ?(?:wt|śr|czw|pt|sob|nd)\b"),
        _Sense("poniedziałek", _WHEN, unless=r"\b(?:na|szer\.) "),
        _Sense("pod nazwą", r"\.(?::(?! ?\d)| ?[„\"“«,]{1,2}\w)", r"\w\w\w,? "),
        _Sense("pod nazwą", _NAME, _UNDERTAKING),
    ],
    "por": [_Sense("porucznik", rf"{_NAME}\w+ [A-ZĆŁŚŹŻ]\w\w(?!.*\d)", r"\w,? ")],
    "pow": [_Sense("powierzchnia", r"\.:? (?:ok\. )?(?:\d|użytk|całk|mieszk|działk)")],
    "prez": [
        _Sense("prezes", rf"\. {_CHAIRED}\b"),
        _Sense("prezydent", r"\. (?:[Mm]iasta|RP|USA)\b"),
    ],
    "pt": [
        _Sense("piątek", "", r"(?:\b[Pp]o?n\.? ?[-–] ?|\b(?:[Ww]|[Oo]d|[Dd]o|[Nn]a) )"),
        _Sense("piątek", r"\.?,? \d\d?[-.:]\d"),
    ],
    "rdr": [_stopless("rok do roku", before=r"(?:%|proc\.|\d) ")],
    "red": [_Sense("redakcja", r"\.", r"(?:\b[Pp]od|przyp\.) "), _Sense("redakcja", r"\.[)\]]")],
    "s": [
        _stopless("sekunda", r"(?!\.? ?\d)", r"(?:\d |[mbB3³l]/)"),
        _Sense("siostra", _NAME + r"\w+(?:[aąęy]|ie)\b", unless=", "),  # `Jan, s. Józefa`
    ],
    "st": [
        _Sense("stołeczny", r"\.", r"\b[Mm]\. ?"),
        _Sense("starszy", r"\. (?:sierż|szer|strz|asp|post|chor|kpr|bryg|kpt|insp|specj|wykł)"),
    ],
    "szt": [_Sense("sztabowy", r"\.", r"\b(?:asp|sierż|chor|ogn)\. ")],
    "t": [
        _Sense("typ", r"\. ?(?:[12]|II?)\b", r"[Cc]ukrzyc\w "),
        _stopless("tona", r"(?!\.? ?(?:\d|[IVX]+\b))", r"(?:mln|mld|tys\.) "),
    ],
    "t.j": [_Sense("tekst jednolity", r"\.:? ?Dz")],
    "up": [_Sense("upoważnienie", r"\.", r"\b[Zz] ")],
    "wet": [_Sense("weterynaria", r"\.", r"\b(?:[Ll]ek|n|techn?)\. ")],
    "właśc": [_Sense("właściwie", _NAME, "[,(] ?")],
    "wgl": [_stopless("w ogóle")],
    "zam": [_Sense("zamówienie", r"\.", r"(?:\b[Nn]r|[Nn]umer) ")],
    "zw": [_Sense("zwyczajny", r"\.", r"\b[Pp]rof\. ")],
    "zm": [_Sense("zmarły", r"\. (?:w |ok\. )?\d", unless=r"(?:\bze|późn\.|[;:]) ")],
}
_SENSES |= {
    form: [_Sense(lemma, rf"\.{after}", before), *_SENSES.get(form, ())]
    for form, lemma, before, after in set_phrases.SHORTENED
}
#: One capital letter is more often an initial.
_SENSES |= {form.title(): senses for form, senses in _SENSES.items() if len(form) > 1}
_SENSES["Gł"] = [*_SENSES["gł"], _Sense("główny", r"\.", r"\w ")]
_SENSES["V"] = [_Sense("V", r" \d{4}\b", r"\d ", tag="adj:sg:gen:m3:pos")]  # `5 V 1920`
_SENSES["W"] = [_Sense("W", r"\.", r"\b[a-ząćęłńóśźż]+ (?:[A-ZĆŁŚŹŻ]\. )?")]  # `w W.`, `Z. W.`
_SENSES["O"] = [_Sense("O", r"\.(?! [A-ZĆŁŚŹŻ]\w)", r"\b[a-ząćęłńóśźż]+ (?:[A-ZĆŁŚŹŻ]\. )?")]
_SENSES["M"] = [_verbatim("M", before="&")]
_SENSES["NT"] = [_verbatim("NT", unless=r"(?:\bST i|\b[Ww]|[Kk]siąg|[Kk]sięg\w+|[Bb]ibli\w) ")]
_SENSES["BP"] = [_verbatim("BP", r"(?!\.? [A-ZĆŁŚŹŻ]{3})")]  # `PKO BP`, but `BP NOWAK`
_SENSES["St"] = [
    _Sense("Sankt", r"\. (?:Gallen|Moritz|Pauli|Petersburg|Pölten)"),
    _Sense("Saint", r"\. (?:Andrews|Denis|Étienne|Helens|Louis|Malo|Tropez|\w+['’]s)"),
    *_SENSES["St"],
]
_SENSES["ST"] = [_verbatim("ST", r"(?!\.)")]  # the dictionary has a cloud, `stratus`
#: No abbreviations, but settled the same way: `stacja metra` has no `metr`.
_SENSES["metra"] = [
    _Sense(
        "metro",
        r"(?! (?:\d|kwadrat|sześcien|bież|(?:dług|wysok|szerok|głębok|grub)ości|średnicy|wzrostu))",
        unless=r"(?:\d|[Pp]ół|tora|ćwierć|około|ok\.|niespełna|jednego|każdego|wyżej|niżej) ",
        tag="subst:sg:gen:n",
    )
]
#: The Latin of references, which only looks declined or abbreviated.
_SENSES |= {
    spell(word): [_Sense(word, after, before, tag="xxx")]
    for word, after, before in (
        ("ibidem", "", ""),
        ("idem", "", ""),
        ("eadem", "", ""),
        ("cit", "", r"(?:[Oo]p|[Ll]oc)\. ?"),
        ("al", r"\.", "et "),
    )
    for spell in ((str.lower,) if before else (str.lower, str.title))
}
#: The sexes that a job is open to: `kierowca (k/m)`.
_SENSES["k"] += [_stopless("kobieta", r"/m[/)]", r"\("), _stopless("kobieta", "[/)]", r"\(m/")]
_SENSES["m"] += [_stopless("mężczyzna", r"/k[/)]", r"\("), _stopless("mężczyzna", "[/)]", r"\(k/")]
#: Acronyms that the dictionary has only as something rarer: `RM` is seldom `Radio Maryja`.
_SENSES |= {form: [_verbatim(form)] for form in "AS DK EBITDA MR RM RTG".split()}
_SENSES["Temu"] = [_verbatim("Temu", before=r"\b(?:[Nn]a|[Zz]|[Ww]|[Oo]d|[Dd]o|jak|przez) ")]
_SENSES["temu"] = [_Sense("temu", "", r"\b(?:tyg|mies|godz|min|sek|msc)\.? ", tag="prep:acc")]
#: A letter that numbers an item: `ust. 1 lit. f`.
_SENSES |= {
    letter: [
        _verbatim(letter, before=r"\b(?:lit\.|ppkt) ?"),
        *_SENSES.get(letter, ()),
    ]
    for letter in "bcdefghjklmnprst"
}
#: A code's name is also written without its full stops: `art. 6 kc`, `art. 415 KC`.
_SENSES |= {
    spell(short.replace(".", "")): [_stopless(lemma, before=_ARTICLE)]
    for short, lemma in EXPANSIONS.items()
    if lemma.startswith("kodeks") and short != "k.w"
    for spell in (str.lower, str.upper)
}
#: The kind of case or the court's town in a file's signature: `II Ca 5/21`, `II SA/Po 12/19`.
_SENSES |= {
    form: [_stopless(form, r" \d+/\d\d", r"(?:[IVX] |SAB?/)"), *_SENSES.get(form, ())]
    for form in "AKa Ca Co Cz Ga Gd Go Km Kr Lu Op Pa Po Rz Sz U W Wa".split()
}
#: A book of the Bible that is another abbreviation too, before its chapter and verse: `Mt 5, 3`.
_SENSES |= {
    form: [_stopless(form, r" \d{1,3}[,:] ?\d{1,3}\b"), *_SENSES.get(form, ())]
    for form in "Dn Jr Mk Ml Mt Ps Rz".split()
}
_SENSES["s"].insert(0, _Sense("spółka", r"\. ?c\.", r"(?:[a-ząćęłńóśźż\"”]|[A-Z]{2}) "))
_SENSES["c"].insert(0, _Sense("cywilny", r"\.", r"\b[Ss]p?\. ?"))
_SENSES["śr"] = [
    _Sense("średni", r"\. wiek"),
    _Sense("środa", "", r"(?:\b(?:[Ww]e?|[Nn]a|[Oo]d|[Dd]o) |\b(?:[Pp]o?n|[Ww]t)\.? ?[-–,i] ?)"),
    _Sense("środa", _WHEN),
    _Sense("środa", r"\.?:? \d\d?[-–]\d\d\b(?![,.]\d| ?[\w%])", r"\d[-–]\d\d[,;] "),
    _Sense("średnica", r"\. [\d,.]+ ?[cm]m\b"),
    _Sense("średnio", r"\. (?:ok\. |o )?\d"),
]
_SENSES["o"] = [
    _Sense("ograniczony", r"\. o\b", r"\bz "),
    _Sense("odpowiedzialność", "", r"\bz o\. "),
]
#: A side of the world, and not its adjective: `na pd. od Warszawy`.
_SENSES |= {
    form: [*_SENSES.get(form, ()), _Sense(lemma, r"\.(?:[,;)]|$| (?:od|do|przez) )", r"\b[Nn]a ")]
    for lemma, forms in (("północ", ("pn", "płn")), ("południe", ("pd", "płd")))
    for form in forms
}
_SENSES["wz"] = [_Sense("wzór", r"\. ?\d")]
#: A word of a place's name: `Tomaszów Maz.`, `Rep. Czeska`.
_SENSES |= {
    form: [*_SENSES.get(form, ()), _Sense(lemma, r"\.(?! Konst| Stanu)", "[a-ząćęłńóśźż] ")]
    for form, lemma in short_places.CLOSING.items()
}
_SENSES["Św"] = [_Sense(short_places.CLOSING["Św"], r"\.", "Ostrow(?:iec|c[a-z]{1,3}) ")]
_SENSES |= {
    form: [*_SENSES.get(form, ()), _Sense(lemma, _NAME + "[a-ząćęłńóśźż]")]
    for form, lemma in short_places.OPENING.items()
}
AMBIGUOUS = frozenset(_SENSES)


def meaning(text: str, start: int, end: int) -> tuple[str, str] | None:
    """The lemma and the tag of one of `AMBIGUOUS` in a text, unless they are the usual ones."""
    before, after = text[max(start - _REACH, 0) : start], text[end : end + 2 * _REACH]
    for sense in _SENSES[text[start:end]]:
        is_barred = sense.unless and re.search(f"(?:{sense.unless})$", before)
        if re.match(sense.after, after) and re.search(f"{sense.before}$", before) and not is_barred:
            return sense.lemma, sense.tag
    return None
