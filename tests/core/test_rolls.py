"""The rules for names beside names, on readings that the network might give."""

from bocian.tagging import rolls
from bocian.tagging.choices import Choice

COMMA = Choice.of(",", "interp")


def mended(text, first, second):
    choices = [Choice.of(*first.split()), COMMA, Choice.of(*second.split())]
    rolls.mend(text.split(), choices)
    return " ".join(choices[2][:2])


def test_a_vocative_after_a_locative_is_one_too():
    found = mended("Tomku , Marku", "Tomek subst:sg:loc:m1", "Marek subst:sg:voc:m1")
    assert found == "Marek subst:sg:loc:m1"


def test_a_name_that_follows_a_place_may_be_addressed():
    found = mended("Gdańsku , Marku", "Gdańsk subst:sg:loc:m3", "Marek subst:sg:voc:m1")
    assert found == "Marek subst:sg:voc:m1"


def test_a_forename_needs_no_capital_after_one_that_has_none():
    readings = "Jacek subst:sg:acc:m1", "marek subst:sg:acc:m1"
    assert mended("jacka , marka", *readings) == "Marek subst:sg:acc:m1"
    assert mended("Jacka , marka", *readings) == "marek subst:sg:acc:m1"


def test_a_surname_has_its_forenames_gender(tagger):
    surname = tagger("Rozmawiałem z Markiem Kotem").tokens[-1]
    assert (surname.lemma, surname.tag) == ("Kot", "subst:sg:inst:m1")
