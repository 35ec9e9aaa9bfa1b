"""The base form of a name, from the entry that it is linked to.

No ending tells whether `Bachmucie` is from `Bachmut` or `Bachmuta`, or that the adjective of
`Republice Południowej Afryki` goes with the last word, but a knowledge base does.
"""

import re

from bocian.linking import forms
from bocian.linking.candidates import Found
from bocian.linking.keys import WORD, key
from bocian.linking.store import Role
from bocian.morphology import dictionary, short_places
from bocian.morphology.spelling import copy_capitals
from bocian.records import Entity, Link

_MARKED_ENDING = re.compile(rf"(?<=\w){forms.AFTER_APOSTROPHE}\b")
#: `Bali` and `Peru` are the same in every case.
_UNDECLINED = ("i", "u")


def respell(entity: Entity, link: Link, found: Found, tag: str) -> None:
    """`tag` is the last word's. A name in the nominative can only get back its written form.

    A person's full name is an exception, as the tagger often takes `Zorana Zaeva` for a woman's.
    So is a word that the dictionary has as no such nominative: `Tarnobrzega`.
    """
    if entity.derived or entity.lemma == link.name == entity.text:
        return
    written, bases = _words(entity.text), _words(entity.lemma)
    is_person = entity.type == "PER"
    is_declined = ":nom:" not in tag or (is_person and len(written) > 1)
    if len(written) != len(bases) or (is_declined and entity.lemma == link.name):
        return
    meant = written if entity.text == link.name and link.name.endswith(_UNDECLINED) else []
    if not meant and not is_person and _is_misread(entity, link, tag):
        meant, is_declined = [_form(entity.text, entity.lemma, key(link.name), plural=True)], True
    if not meant and len(written) > 1:
        meant = _as_a_whole(written, bases, _names(link, found), ":pl:" in tag and not is_person)
    if not meant and is_declined and (is_person or " " not in entity.lemma):
        meant = _word_by_word(written, bases, link.name)
    if meant and meant != WORD.findall(entity.lemma) and (is_declined or meant == written):
        _rewrite(entity, meant)


def _is_misread(entity: Entity, link: Link, tag: str) -> bool:
    """One word is a form of the entry's name, and of no place that its base form would name."""
    word, listed = entity.text, key(link.name)
    if not word.isalpha() or listed == key(entity.lemma):
        return False
    places = forms.known_places(word)
    is_other = key(entity.lemma) in places and (entity.lemma != word or ":nom:" in tag)
    if is_other or (":pl:" in tag and listed not in places):
        return False
    return any(own.key == listed and own.trust == 1 for own in forms.facts(word).variants)


def _words(name: str) -> list[str]:
    return WORD.findall(_MARKED_ENDING.sub("", name))


def _names(link: Link, found: Found) -> list[str]:
    """The keys of the entry's name and of the alias that matched. A link's text may be declined."""
    is_alias = any(c.entry.id == link.id and c.role != Role.LINK for c in found.candidates)
    return [key(link.name), found.name] if is_alias else [key(link.name)]


def _as_a_whole(written: list[str], bases: list[str], names: list[str], plural: bool) -> list[str]:
    """The first of the `names` whose words are all forms of the written ones."""
    if key(" ".join(bases)) in names:
        return bases
    for keys in (name.split() for name in names):
        meant = [_form(*own, plural) for own in zip(written, bases, keys, strict=False)]
        if len(keys) == len(written) and all(meant):
            return meant
    return []


def _form(word: str, base: str, wanted: str, plural: bool) -> str:
    """A plural stays one: the village `Brzegi Dolne` is not the town `Brzeg Dolny`."""
    if key(base) == wanted or wanted in map(key, short_places.nominatives(word)):
        return base
    variants = (own for own in forms.facts(word).variants if own.key == wanted)
    spellings = (own.spelling for own in variants if own.trust == 1 or not plural)
    return copy_capitals(next(spellings, ""), word)


def _word_by_word(written: list[str], bases: list[str], name: str) -> list[str]:
    """Each word that the dictionary lacks gets the ending that it has in the entry's `name`."""
    listed, meant = {key(word): word for word in WORD.findall(name)}, list(bases)
    for place, (word, base) in enumerate(zip(written, bases, strict=True)):
        is_new = word.isalpha() and not (dictionary.look_up(word) or short_places.full_forms(word))
        if is_new and key(base) not in listed:
            keys = (variant.key for variant in forms.facts(word).variants)
            if own := next(filter(None, map(listed.get, keys)), None):
                meant[place] = copy_capitals(own, word)
    return meant


def _rewrite(entity: Entity, words: list[str]) -> None:
    """A forename and a surname share their name's case. Other parts have their own."""
    coming = iter(words)
    entity.lemma = WORD.sub(lambda _: next(coming), _MARKED_ENDING.sub("", entity.lemma))
    for part in entity.parts if entity.type == "PER" else ():
        first = len(_words(entity.text[: part.start - entity.start]))
        own = words[first : first + len(_words(part.text))]
        if part.type == "PER" and len(own) == len(_words(part.lemma)):
            _rewrite(part, own)
