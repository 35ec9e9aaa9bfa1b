"""The base form of a foreign name, from the entry that it is linked to.

No ending tells whether `Bachmucie` is from `Bachmut` or `Bachmuta`, but a knowledge base does.
"""

from bocian.linking import forms
from bocian.linking.keys import WORD, key
from bocian.morphology import dictionary
from bocian.morphology.spelling import copy_capitals
from bocian.records import Entity


def respell(entity: Entity, name: str) -> None:
    """Give each word that the dictionary lacks the ending that it has in the entry's `name`."""
    written, bases = entity.text.split(), entity.lemma.split()
    if entity.derived or len(written) != len(bases) or (len(bases) > 1 and entity.type != "PER"):
        return
    listed = {key(word): word for word in WORD.findall(name)}
    for word, base in zip(written, bases, strict=True):
        if word.isalpha() and key(base) not in listed and not dictionary.look_up(word):
            keys = [variant.key for variant in forms.facts(word).variants]
            if meant := next((listed[own] for own in keys if own in listed), None):
                for item in (entity, *entity.parts):
                    item.lemma = item.lemma.replace(base, copy_capitals(meant, word), 1)
