"""Base forms of names that share a noun: `ulicach Polnej i Leśnej`, `woj. śląskim i łódzkim`."""

from bocian.document import Document
from bocian.morphology import street_lists, unit_lists
from bocian.morphology.spelling import copy_capitals


def follow_shared_nouns(doc: Document) -> None:
    """Give each such name of a document the gender of the noun, and the noun its singular."""
    if places := [entity for entity in doc.entities if entity.subtype == "geogName"]:
        streets = street_lists.base_forms(doc.text)
        for place in places:
            place.lemma = streets.get((place.start, place.end), place.lemma)
    regions = {own.start: own for own in doc.entities if own.subtype == "placeName-region"}
    for head, noun, adjectives, _ in unit_lists.find(doc.tokens) if regions else ():
        label = doc.tokens[head]
        if ":pl:" in label.tag and (first := regions.get(label.start)) and " " in first.lemma:
            plural, _, adjective = first.lemma.partition(" ")
            first.lemma = f"{copy_capitals(noun, plural)} {unit_lists.nominative(adjective, noun)}"
        for own in adjectives:
            if region := regions.get(doc.tokens[own.start].start):
                region.lemma = unit_lists.nominative(region.lemma, noun)
