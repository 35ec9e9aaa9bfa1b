"""A title and its author, which look like a forename and a surname: `Hamlet Szekspira`."""

from bocian.records import Token

#: The stem of each title that may pass for a name, by its author in the genitive.
_STEMS = {
    "Bizeta": ("Carmen",),
    "Dąbrowskiego": ("Mazur",),
    "Goethego": ("Faus", "Werter"),
    "Gombrowicza": ("Ferdydurke", "Iwon"),
    "Lema": ("Solaris",),
    "Mickiewicza": ("Grażyn",),
    "Moniuszki": ("Halk", "Halce"),
    "Mozarta": ("Requiem",),
    "Nabokova": ("Lolit", "Lolic"),
    "Pucciniego": ("Tosc", "Tosk", "Turandot"),
    "Ravela": ("Boler",),
    "Słowackiego": ("Balladyn", "Kordian", "Mazep"),
    "Sofoklesa": ("Antygon", "Edyp", "Elektr"),
    "Szekspira": ("Hamle", "Makbe", "Otell"),
    "Verdiego": ("Aid", "Falstaff", "Makbe", "Nabucc", "Otell", "Requiem", "Rigolet", "Travia"),
}


def is_work(first: Token, last: Token) -> bool:
    return first.text.startswith(_STEMS.get(last.text, ()))
