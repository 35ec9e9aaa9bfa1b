"""The form that people write, where the dictionary has several: `programu`, not `programa`."""

import re
from collections.abc import Mapping

from bocian.morphology import inflection
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import copy_capitals

#: A form is counted in all of its cases, so a small lead says little.
_LEAD = 2
_SINGULARS_LEAD, _UNSEEN = 100, 0.3
#: With less than this share of its uses in other forms, the word is a plural itself: `korzyści`.
_SHARE = 0.3
#: `biolodzy` and `amatorzy`, unless the counts call for `-owie`, as in `profesorowie`.
_PLAIN_PLURAL = re.compile(r"(?:lodzy|urdzy|[eo]rzy)$", re.I)
#: Forms that the counts are too small to choose, or whose rival is counted in another case too.
_USUAL = frozenset(
    """
    baśnie bonusu bumerangu czole folderu fotela gapiów karabinu ochłapu odnów odnowach odnowami
    odnowie odnowom odnowy odnowo odnowę pasm policzkach policzkami policzkiem policzkom policzkowi
    policzków postacie postojów protokołach protokołami protokołem protokołom protokołowi tabletu
    telegramu toreb wideogramu zachowku złóż
    """.split()
)
#: Things whose genitive is an animal's in everyday Polish: `laptopa`.
_LIKE_ANIMALS = frozenset("laptop news sms tweet".split())
#: By themselves the tagger takes these for people.
_THINGS = frozenset({"frank", "państwo", "pluton"})


def usual_form(
    parse: Parse, case: str, number: str, gender: str, counts: Mapping[str, int]
) -> str | None:
    """As `inflection.realise`, unless another form is clearly commoner: `uczniów`, not `uczni`."""
    if (number, case, parse.gender) == ("sg", "gen", "m3") and parse.lemma.lower() in _LIKE_ANIMALS:
        gender = "m2"
    forms = [
        form
        for noun in _homonyms(parse, counts)
        for form in inflection.variants(noun, case, number, gender)
    ]
    if not forms:
        return None
    if (number, case, parse.pos, parse.gender) == ("pl", "gen", "subst", "f"):
        forms = _bare_genitives(parse) or forms
    if (
        parse.name == "nazwisko"
        and number == "sg"
        and case not in ("nom", "gen")
        and len(forms) > 1
    ):
        forms = _like_genitive(forms, parse, counts)
    if case == "dat" and (long := [form for form in forms if form.endswith("emu")]):
        forms = long  # `sędziemu`, as `sędzi` is mostly a woman's
    if (parse.name, number, case) == ("nazwisko", "pl", "nom") and parse.lemma[-1] not in "iy":
        forms = [form for form in forms if form.lower().endswith("owie")] or forms
    if parse.lemma.islower() and parse.pos == "subst" and len(set(forms)) > 1:
        if listed := [form for form in forms if form.lower() in _USUAL]:
            return listed[0]
        forms = sorted(forms, key=lambda form: not _PLAIN_PLURAL.search(form))
    rivals = (form for form in forms if form != parse.word)
    commonest = max(rivals, key=lambda form: _uses(form, counts), default=forms[0])
    return commonest if _uses(commonest, counts) > _LEAD * _uses(forms[0], counts) else forms[0]


def usual_noun(parse: Parse, counts: Mapping[str, int]) -> Parse:
    """A man rather than a thing, if only his plural is written: `kurierzy`, not `kuriery`."""
    if parse.word in _THINGS:
        own = (p for p in inflection.parses(parse.word) if p.lemma == p.word and not p.rare)
        parse = next((p for p in own if p.tag.startswith("subst:sg:nom")), parse)
    is_thing = parse.gender in ("m2", "m3") and parse.lemma.islower()
    for other in inflection.parses(parse.word) if is_thing else ():
        if (other.lemma, other.tag) == (parse.lemma, "subst:sg:nom:m1"):
            men, things = (inflection.realise(p, "nom", "pl") or "" for p in (other, parse))
            if _uses(men, counts) and not _uses(things, counts):
                return other
    return parse


def only_singular(word: str, lemma: str, counts: Mapping[str, int]) -> bool:
    """Whether a seeming plural is a case of a noun that is hardly ever plural: `obecności`."""
    own = [p for p in inflection.parses(word) if (p.lemma, p.pos) == (lemma, "subst")]
    if {parse.number for parse in own} != {"sg", "pl"}:
        return False
    forms = inflection.paradigm(own[0].lexeme)
    singulars = {form.text for form in forms if any(":sg:" in tag for tag in form.tags)}
    plural = sum(counts.get(text, 0) for text in {form.text for form in forms} - singulars)
    singular = sum(counts.get(text, 0) for text in singulars - {word})
    return singular >= max(_SINGULARS_LEAD * (plural + _UNSEEN), _SHARE * counts.get(word, 0))


def _like_genitive(forms: list[str], surname: Parse, counts: Mapping[str, int]) -> list[str]:
    """A surname keeps its last vowel in every case or in none: `Kozła`, so not `Koziołowi`."""
    stem = surname.word[:-1]
    keeps = (usual_form(surname, "gen", "sg", "", counts) or "").startswith(stem)
    return [form for form in forms if form.startswith(stem) == keeps] or forms


def _bare_genitives(parse: Parse) -> list[str]:
    """The dictionary marks `chwil` like the rare `kawiarń`, but after `-la` it is the norm."""
    if parse.declension or not parse.lemma.endswith("la") or parse.lemma.endswith("lla"):
        return []
    listed = inflection.find_forms(parse.lexeme, "subst:pl:gen:f")
    return [copy_capitals(form.text, parse.word) for form in listed if "char." in form.labels]


def _homonyms(parse: Parse, counts: Mapping[str, int]) -> list[Parse]:
    """The nouns that a word may be, commonest first: `sen` has `snu`, but as a coin `sena`."""
    others = inflection.parses(parse.word) if parse.pos == "subst" else ()
    alike = [
        p
        for p in others
        if p != parse and p._replace(lexeme=parse.lexeme, rare=parse.rare) == parse
    ]

    def uses(noun: Parse) -> int:
        forms = {form.text for form in inflection.paradigm(noun.lexeme)}
        return sum(_uses(form, counts) for form in forms)

    return sorted([parse, *alike], key=uses, reverse=True) if alike else [parse]


def _uses(form: str, counts: Mapping[str, int]) -> int:
    """The count of two letters, or of an adjective, is mostly another word's: `ok`, `lewa`."""
    word = form.lower()
    is_other = len(word) <= 2 or any(parse.pos == "adj" for parse in inflection.parses(word))
    return 0 if is_other else counts.get(word, 0)
