"""Base forms of phrases: a small network chooses each word's edit, from left to right."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from bocian.models.store import BUNDLED, Model
from bocian.morphology import foreign_places, forenames, inflection, ranks, usage
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.spelling import copy_capitals, normalize
from bocian.phrases import (
    addresses,
    agreement,
    appositions,
    attachment,
    attested,
    brands,
    capitals,
    conjuncts,
    families,
    features,
    fixed,
    labels,
    lone_names,
    numerals,
    patterns,
    people,
    plain,
    titles,
)
from bocian.phrases.concord import Concord
from bocian.phrases.conjuncts import Items
from bocian.phrases.edits import Edit
from bocian.phrases.particles import with_surname
from bocian.phrases.phrase import MOST_WORDS, POSSESSIVES, Evidence, Item, Phrase, Text
from bocian.phrases.ranker import FOREIGN, ORDINARY, Ranker, is_foreign
from bocian.records import Entity, Word

#: The evidence for each edit of each word.
Support = tuple[tuple[Evidence, ...], ...]


class BaseForms:
    def __init__(self, model: Model) -> None:
        self._ordinary = Ranker(model, ORDINARY)
        self._foreign = Ranker(model, FOREIGN) if model.card.get("foreign") else self._ordinary
        # A user's own model may have other conventions, so fewer rules overrule it.
        self._follows_grammar = model.folder.parent == BUNDLED
        self._cached = lru_cache(maxsize=512)(self._choose)

    def forms(self, text: Text, phrase: Phrase, *, as_written: bool) -> Sequence[str]:
        """Each word's form in the phrase's base form."""
        if len(phrase.items) > MOST_WORDS:
            return [item.form for item in phrase.items]
        if self._follows_grammar and features.is_quoted(phrase.items):
            opening, *inner, closing = phrase.items
            own = self.forms(text, phrase._replace(items=tuple(inner)), as_written=as_written)
            return [opening.form, *own, closing.form]
        if self._follows_grammar:
            if settled := self._settled(text, phrase):
                return settled
            if joined := conjuncts.split(phrase.items):
                return self._joined(text, phrase, *joined)
            phrase = phrase._replace(items=attachment.retagged(phrase.items))
        if counted := numerals.decline(phrase.items, "nom", text.counts):
            return counted
        chosen = self._cached(phrase, as_written, find_support(text, phrase, as_written))
        if not self._follows_grammar:
            return chosen
        forms = [_usual(*pair, text.counts) for pair in zip(phrase.items, chosen, strict=True)]
        if forms and not phrase.in_context and _is_lone_singular(phrase.items, text.counts):
            forms[0] = phrase.items[0].lemma
        if len(forms) == 1 and not phrase.in_context:
            form = _commonest_noun(phrase.items[0], forms[0], text.counts)
            return [lone_names.corrected(phrase.items[0], form, text.counts)]
        paired = appositions.with_second_noun(phrase.items, with_surname(phrase.items, forms))
        return _with_forenames(phrase.items, labels.with_owner_whole(phrase.items, paired))

    def lemmatize_entity(self, text: Text, entity: Entity) -> None:
        """Set the lemma of a name and of its parts."""
        if not (places := text.places(entity.start, entity.end)):
            return
        forms: Sequence[str]
        if entity.derived and text.doc.words[places[-1]].tokens[0].tag.startswith("adj"):
            *firsts, last = text.words(places)
            forms = [*(normalize(word.text).lower() for word in firsts), Item.of("", last).lemma]
        elif addresses.is_on_sign(text.doc, entity):
            forms = [normalize(word.text) for word in text.words(places)]
        else:
            words, restore = capitals.of_name(text.words(places), entity.text)
            forms = self._plain(text, places, words, entity) or self.forms(
                text, text.phrase(places, in_context=True, words=words), as_written=True
            )
            forms = list(map(restore, forms))
        entity.lemma = " ".join(text.rewrite(entity.start, entity.end, places, forms).split())
        for part in entity.parts:
            inner = text.places(part.start, part.end)
            if inner and entity.type == "PER":  # a forename and a surname share their name's case
                own = forms[inner.start - places.start : inner.stop - places.start]
                part.lemma = text.rewrite(part.start, part.end, inner, own)
            else:
                self.lemmatize_entity(text, part)

    def _settled(self, text: Text, phrase: Phrase) -> list[str]:
        if not (items := phrase.items):
            return []
        if own := titles.base_forms(items):
            first, *rest = items[len(own) :]
            name = phrase._replace(items=(titles.addressed(first), *rest), opens_sentence=False)
            return [*own, *self.forms(text, name, as_written=True)]
        if labelled := labels.split(items):
            name = phrase._replace(items=labelled[1], opens_sentence=False)
            return [*labelled[0], *self.forms(text, name, as_written=True)]
        forms = [item.form for item in items]
        if stretch := fixed.stretch(items):
            core = phrase._replace(items=fixed.without(items, stretch), opens_sentence=False)
            return fixed.restored(self.forms(text, core, as_written=True), items, stretch)
        before = phrase.before[0].lemma if phrase.before else ""
        return (
            families.base_forms(items)
            or people.eastern_base(items)
            or people.after_undeclined_forename(items)
            or titles.with_surname(items)
            or titles.womans_surname(phrase.before, items)
            or patterns.by_pattern(forms)
            or conjuncts.with_adjectives(items, "nom")
            or brands.with_foreign_head(forms, items[-1].tag, before)
            or brands.with_borrowed_head(forms, items[-1].tag)
        )

    def _joined(
        self, text: Text, phrase: Phrase, first: Items, joining: Items, rest: Items
    ) -> list[str]:
        """Each conjunct is the other's context, which shows its case."""
        if ":nom:" in first[0].tag and ":nom:" in rest[rest[0].form in POSSESSIVES].tag:
            return [item.form for item in phrase.items]
        ours = Phrase(first, phrase.before, joining[:1], True)
        theirs = Phrase(rest, (joining[-1], first[-1]), phrase.after, True)
        forms = [self.forms(text, own, as_written=True) for own in (ours, theirs)]
        return [*forms[0], *(item.form for item in joining), *forms[1]]

    def _plain(self, text: Text, places: range, words: list[Word], entity: Entity) -> list[str]:
        found = plain.headwords(words, entity.type)
        if found or not self._follows_grammar:
            return found
        forms = [normalize(word.text) for word in words]
        if entity.type != "PER" and (found := patterns.by_pattern(forms)):
            return found
        lead = text.doc.words[max(places.start - ranks.LEAD, 0) : places.start]
        previous = lead[-1] if lead else None
        if len(words) == 1 and previous and previous.lemma in ranks.WOMENS:
            return []  # `pani Czech` is no plural
        if entity.type == "PER" and (found := titles.ranked_surname(lead, words)):
            return found
        before = previous.text if previous else ""
        if entity.type == "ORG" and (found := plain.initialism(words, before)):
            return found
        is_place = entity.type == "LOC" or forms[-1] in foreign_places.UNCHANGING
        if is_place and (found := plain.undeclined_place(words, before) or plain.women_of(words)):
            return found
        if found := brands.with_foreign_head(forms, words[-1].tokens[0].tag, before):
            return found
        if entity.subtype == "geogName" and (found := plain.street(words)):
            return found
        are_people = entity.derived or entity.type == "PER"
        return (plain.people(words) if are_people else []) or plain.by_grammar(words, entity.type)

    def _choose(self, phrase: Phrase, as_written: bool, support: Support) -> Sequence[str]:
        chosen: list[Edit] = []
        ranker = self._foreign if is_foreign(phrase) else self._ordinary
        concord = Concord(phrase.items if self._follows_grammar else ())
        for index, evidence in enumerate(support):
            item = phrase.items[index]
            edits = features.options(phrase, index, as_written=as_written)
            options = list(zip(edits, evidence, strict=True))
            if self._follows_grammar and len(options) > 1:
                options = concord.fitting(options, index)
                options = agreement.settled(options, phrase, index)
            options = _plausible(options, item.form)
            if chosen and item.tag.startswith(ADJECTIVES):
                options = agreement.following(options, chosen[-1], item.form)
            best = ranker.best(options, phrase, chosen)
            if self._follows_grammar:
                best = attested.preferred(best, edits, item, is_alone=len(support) == 1)
            chosen.append(best)
            concord.choose(best, index)
        return tuple(edit.text for edit in chosen)


def _usual(item: Item, form: str, counts: Mapping[str, int]) -> str:
    """The commoner of a noun's two plurals: `kosztów` has `koszty`, not `koszta`."""
    if form == item.form or not (item.tag.startswith("subst:pl") and item.lemma.islower()):
        return form
    for parse in inflection.parses(item.form):
        is_own = (parse.lemma, parse.number) == (item.lemma, "pl")
        if is_own and form.lower() in map(str.lower, inflection.variants(parse, "nom")):
            return copy_capitals(usage.usual_form(parse, "nom", "pl", "", counts) or form, form)
    return form


def _commonest_noun(item: Item, form: str, counts: Mapping[str, int]) -> str:
    """A word that is tagged as a verb may be a form of a commoner noun: `dacie`, `myślą`."""
    if not (item.form.islower() and item.tag.startswith("fin")):
        return form
    nouns = (p for p in inflection.parses(item.form) if p.pos == "subst" and p.lemma.islower())
    best = max(nouns, key=lambda parse: counts.get(parse.lemma, 0), default=None)
    if best is None or counts.get(best.lemma, 0) <= counts.get(item.form, 0):
        return form
    return inflection.realise(best, "nom") or form


def _is_lone_singular(items: Sequence[Item], counts: Mapping[str, int]) -> bool:
    """Whether the first word is a seeming plural that is no such thing: `śmierci pacjenta`."""
    head, *rest = items
    if labels.names_one(head, rest):
        return True
    is_bare = not rest or (rest[0].tag.startswith(("subst", "ger")) and ":gen:" in rest[0].tag)
    return is_bare and head.form.islower() and usage.only_singular(head.form, head.lemma, counts)


def _with_forenames(items: Sequence[Item], forms: Sequence[str]) -> Sequence[str]:
    """Whether `Marka` is `Marek` or `Mark`, the surname shows better than the ranker does."""
    return [
        form if form == item.form else forenames.before_surname(form, _surname(forms[at + 1 :]))
        for at, (item, form) in enumerate(zip(items, forms, strict=True))
    ]


def _surname(forms: Sequence[str]) -> str:
    """The first word after any initials, or else the first initial."""
    return next((form for form in forms if len(form) > 1), forms[0] if forms else "")


def _plausible(pairs: agreement.Options, word: str) -> agreement.Options:
    """A form that nobody writes (`Polaki`) gives way to a common one that the tagger points to."""
    if any(edit.tagged and found.base_use > 1 for edit, found in pairs):
        return [(edit, found) for edit, found in pairs if found.base_use or edit.text == word]
    return pairs


def find_support(text: Text, phrase: Phrase, as_written: bool) -> Support:
    return tuple(
        tuple(
            text.support(item.form, edit.text, in_context=phrase.in_context)
            for edit in features.options(phrase, index, as_written=as_written)
        )
        for index, item in enumerate(phrase.items)
    )
