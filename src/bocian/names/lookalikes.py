"""Acronyms of common nouns and titles, which the network takes for names by their capitals."""

import re
from collections.abc import Sequence

from bocian.morphology import forenames
from bocian.names.labels import Name
from bocian.names.persons import FORENAME, SURNAME
from bocian.records import Token

_TITLES = "CEO CFO COO CTO SSA SSN SSO SSR"
_ILLNESSES = "ADHD AIDS ASF COVID COVID-19 HIV HPV POChP PTSD SARS"
_MEDICAL = "BMI CRP EEG EMG HDL INR LDL MR NLPZ PCR"
_THINGS = """
    AGD AI API ASAP B2B B2C BHP CAPEX CO2 CPI CPU CRM CSS CSV CV DNA DNS EBIT EBITDA EKG ERP ESG ETF
    FAQ FV FYI GPS GPU HDMI HDR HTML IBAN IKZE IPO JPG JPK JSON JST KPI KSeF LCD LLM LPG LTE MPZP
    MRI NFC NFT NGO NGOS OLED OSR OZE PDF PESEL PISA PKB QR REGON RODO ROI RRSO RTG SaaS SMS SSD SUV
    TSH URL USB USG VAR VIN VPN WIBOR XML YTD
    """
_COMMON = frozenset(f"{_TITLES} {_ILLNESSES} {_MEDICAL} {_THINGS}".lower().split())
#: A fiscal year or an hour: `FY24`, `2pm`.
_TIME = re.compile(r"FY\d\d(?:\d\d)?|1?\d[ap]m")
_LATE_TOKENS = 4
#: Before a comma these open the date of a mail.
_WEEKDAYS = frozenset("Mon Tue Wed Thu Fri Sat".split())


def without_lookalikes(names: list[Name], tokens: Sequence[Token]) -> list[Name]:
    """The outermost `names`. Such a word may still be part of one: `Fundusz COVID-19`."""
    kept = (name for name in names if _is_name(tokens[name.first]) or _goes_on(name, tokens))
    return [
        _without_late(name, tokens)
        for name in kept
        if not _is_late(tokens[name.first : name.end]) and not _is_weekday(name, tokens)
    ]


def _is_weekday(name: Name, tokens: Sequence[Token]) -> bool:
    if tokens[name.end - 1].text not in _WEEKDAYS:
        return False
    following = [token.text for token in tokens[name.end : name.end + 3]]
    return following[:1] == [","] and any(map(str.isdigit, following))


def _is_late(tokens: Sequence[Token]) -> bool:
    """`Ś.P.`, for `świętej pamięci`, looks like initials."""
    return (
        len(tokens) <= _LATE_TOKENS
        and "".join(token.text for token in tokens).replace(".", "") == "ŚP"
    )


def _without_late(name: Name, tokens: Sequence[Token]) -> Name:
    """The parts are made anew, as the network has counted two forenames before the true one."""
    first = name.first + _LATE_TOKENS
    if first >= name.end or not _is_late(tokens[name.first : first]):
        return name
    parts = [
        Name(at, at + 1, FORENAME if forenames.sex(tokens[at].lemma) else SURNAME)
        for at in range(first, name.end)
        if tokens[at].text.isalpha()
    ]
    return Name(first, name.end, name.subtype, parts)


def _goes_on(name: Name, tokens: Sequence[Token]) -> bool:
    """`SSO del.` has nothing of a name after its title."""
    return not all(t.text.islower() or t.text == "." for t in tokens[name.first + 1 : name.end])


def _is_name(token: Token) -> bool:
    """In title case, `Var` and `Ngo` may be a place and a person."""
    if _TIME.fullmatch(token.text):
        return False
    is_listed = not _COMMON.isdisjoint((token.text.lower(), token.lemma.lower()))
    return not is_listed or (token.text.istitle() and token.lemma.lower() != "covid")
