"""Mending the choices that the rest of the text settles, and a word's own sentence does not."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from bocian.encoder.entry import Entry
from bocian.morphology.tagset import tagged_cell
from bocian.tagging import antecedents, germany, senses
from bocian.tagging.choices import DECIMALS, Choice
from bocian.tagging.doubts import Option
from bocian.tagging.mentions import Mentions, other_case
from bocian.tagging.speakers import Speakers

#: A sentence's first word may follow so many marks: `– „Kot`.
_MOST_MARKS = 2


class Discourse:
    """Changes the `choices` and `confidences` of a text whose sentences have these `starts`."""

    def __init__(
        self,
        forms: Sequence[str],
        starts: Sequence[int],
        choices: list[Choice],
        confidences: list[float],
    ) -> None:
        self._forms, self._starts = forms, starts
        self._choices, self._confidences = choices, confidences
        self._lemmas = Counter(map(attrgetter("lemma"), choices))

    def may_settle(self, at: int, entry: Entry) -> bool:
        """A noun needs another mention, of its lemma or of a rival one."""
        lemma, tag = self._choices[at][:2]
        if not tag.startswith("subst") or self._lemmas[lemma] > 1:
            return True
        return any(r[0] != lemma and r[0] in self._lemmas for _, own in entry.packed for r in own)

    def mend(self, doubts: Mapping[int, Sequence[Option]]) -> None:
        """A noun's own neighbours outweigh its other mentions, and pronouns follow the nouns."""
        self._mend_nouns(doubts)
        senses.mend(self._forms, self._choices)
        self._mend_pronouns(doubts)

    def _mend_nouns(self, doubts: Mapping[int, Sequence[Option]]) -> None:
        forms, choices = self._forms, self._choices
        openers = dict.fromkeys(self._openers())
        nouns = {at: own for at, own in doubts.items() if _is_open_noun(forms[at], own)}
        twinned = [at for at in openers if other_case(choices[at].lemma) in self._lemmas]
        if not nouns and not twinned:
            return
        lemmas = {option.choice.lemma for options in nouns.values() for option in options}
        opening = [choices[at].lemma for at in twinned]
        mentions = Mentions(forms, choices, lemmas.union(opening, map(other_case, opening)))
        for at in twinned:
            is_alone = at + 1 == len(forms) or not forms[at + 1].istitle()
            if is_alone and (choice := mentions.recased(at, openers)):
                choices[at] = choice
                nouns.pop(at, None)
        for at, options in nouns.items():
            if self._is_in_full_name(at):
                continue
            before = choices[at].tag
            self._weigh(at, options, mentions.weights(at, _choices(options), nouns))
            if choices[at].tag != before:
                self._agree(at, before)

    def _mend_pronouns(self, doubts: Mapping[int, Sequence[Option]]) -> None:
        """And the plural verbs. Each is settled before the next, which may refer to it."""
        speakers = None
        for at, options in doubts.items():
            tag = options[0].choice.tag
            if tag.startswith("ppron12"):
                speakers = speakers or Speakers(self._forms, self._choices)
                weights = speakers.weights(at, _choices(options), self._sentence(at))
                self._weigh(at, options, weights)
            elif not tag.startswith("subst"):
                self._weigh(at, options, antecedents.weights(at, _choices(options), self._choices))

    def _weigh(self, at: int, options: Sequence[Option], weights: Sequence[float]) -> None:
        if max(weights) == min(weights):
            return
        scores = [option.chance * weight for option, weight in zip(options, weights, strict=True)]
        best = max(scores)
        self._choices[at] = options[scores.index(best)].choice
        share = sum(option.chance for option in options) * best / sum(scores)
        self._confidences[at] = round(share, DECIMALS)

    def _is_in_full_name(self, at: int) -> bool:
        """`Barbara Piwnik` is a woman, whatever is said of `Jan Piwnik`."""
        lemma, tag = self._choices[at][:2]
        around = self._choices[max(at - 1, 0) : at + 2]
        return lemma.istitle() and sum(c.tag == tag and c.lemma.istitle() for c in around) > 1

    def _agree(self, at: int, before: str) -> None:
        """The adjectives that agreed with a noun's former tag follow it."""
        cells = tagged_cell(before), tagged_cell(self._choices[at].tag)
        for place in (at - 1, at + 1):
            if 0 <= place < len(self._forms):
                self._choices[place] = self._choices[place].agreeing(self._forms[place], *cells)

    def _openers(self) -> Iterator[int]:
        """The nouns whose capital may be only that of their sentence."""
        forms, choices = self._forms, self._choices
        for start in self._starts:
            for at in range(start, min(start + _MOST_MARKS + 1, len(forms))):
                if choices[at].tag != "interp":
                    if choices[at].tag.startswith("subst") and forms[at].istitle():
                        yield at
                    break

    def _sentence(self, at: int) -> range:
        number = bisect(self._starts, at)
        end = self._starts[number] if number < len(self._starts) else len(self._forms)
        return range(self._starts[number - 1], end)


def _choices(options: Sequence[Option]) -> list[Choice]:
    return [option.choice for option in options]


def _is_open_noun(form: str, options: Sequence[Option]) -> bool:
    """A common noun's gender may differ between its mentions, as that of `prezes` does."""
    lemma, tag = options[0].choice[:2]
    if not tag.startswith("subst") or form in germany.FORMS:
        return False
    return not lemma.islower() or any(option.choice.lemma != lemma for option in options)
