"""The rules engine, on model-written sentences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bocian
from bocian.translation.transliteration import borrowed, to_cyrillic, to_polish

INTO_RUSSIAN = [
    # Agreement after a change of gender or number.
    ("Mój stary pies spał.", "Моя старая собака спала."),
    ("Nowe miasto rosło.", "Новый город рос."),
    ("Widzę psa, który śpi.", "Я вижу собаку, которая спит."),
    ("Chiny kupiły nowe drzwi.", "Китай купил новую дверь."),
    ("Znam język polski.", "Я знаю польский язык."),
    ("Kupiłam dwa domy i pięć książek.", "Я купила два дома и пять книг."),
    # Prepositions and cases.
    ("Jedziemy do Francji.", "Мы едем во Францию."),
    ("Idę do lekarza.", "Я иду к врачу."),
    ("Po wojnie mieszkał na północy.", "После войны он жил на севере."),
    ("Myślę o tym.", "Я думаю об этом."),
    ("Czekam na autobus.", "Я жду автобус."),
    ("Nie kupiłem książki.", "Я не купил книгу."),
    ("Z powodu deszczu mecz się nie odbył.", "Из-за дождя матч не состоялся."),
    # Tense, person and się.
    ("Będziemy pracowali w lesie.", "Мы будем работать в лесу."),
    ("Chciałbyś wrócić?", "Ты хотел бы вернуться?"),
    ("Maria się uśmiechnęła.", "Мария улыбнулась."),
    ("Uczę się języka polskiego w XXI wieku.", "Я изучаю польский язык в XXI веке."),
    ("Musiała wyjść.", "Она должна была выйти."),
    (
        "Most został zbudowany przez żołnierzy w 1990 roku.",
        "Мост был построен солдатами в 1990 году.",
    ),
    # The copula, and having.
    ("Jestem lekarzem.", "Я врач."),
    ("Warszawa jest stolicą Polski.", "Варшава — столица Польши."),
    ("Czy jesteś gotowa?", "Ты готова?"),
    ("Mam nowy samochód.", "У меня есть новый автомобиль."),
    ("Nie mamy czasu.", "У нас нет времени."),
    # Names.
    ("Rozmawiałem z Janem Kowalskim.", "Я разговаривал с Яном Ковальским."),
    ("Polacy znają firmę IBM.", "Поляки знают компанию IBM."),
]
INTO_POLISH = [
    ("Моя старая собака спала.", "Mój stary pies spał."),
    ("Новый город рос.", "Nowe miasto rosło."),
    ("Я вижу собаку, которая спит.", "Widzę psa, który śpi."),
    (
        "Молодые студенты читали, а новые машины стояли.",
        "Młodzi studenci czytali, a nowe samochody stały.",
    ),
    ("Я знаю эту политическую партию.", "Znam tę partię polityczną."),
    ("Я купила два дома и пять книг.", "Kupiłam dwa domy i pięć książek."),
    ("Мы едем во Францию.", "Jedziemy do Francji."),
    ("После войны мы жили в Китае.", "Po wojnie mieszkaliśmy w Chinach."),
    ("Я жду автобус.", "Czekam na autobus."),
    ("Я не купил книгу.", "Nie kupiłem książki."),
    ("Он придёт во вторник.", "Przyjdzie we wtorek."),
    ("Мы будем работать в лесу.", "Będziemy pracować w lesie."),
    ("Ты мог бы вернуться?", "Mógłbyś wrócić?"),
    ("Он хочет, чтобы ты пришла.", "Chce, żebyś przyszła."),
    ("Мария улыбнулась.", "Maria uśmiechnęła się."),
    ("Мост был построен солдатами.", "Most został zbudowany przez żołnierzy."),
    ("Писатель, написавший книгу, умер.", "Pisarz, który napisał książkę, umarł."),
    ("Я врач.", "Jestem lekarzem."),
    ("Москва — столица России.", "Moskwa to stolica Rosji."),
    ("Ты готова?", "Jesteś gotowa?"),
    ("Книга на столе.", "Książka jest na stole."),
    ("Я его вижу.", "Widzę go."),
    ("У меня есть новый автомобиль.", "Mam nowy samochód."),
    ("У нас нет времени.", "Nie mamy czasu."),
    ("Цена полёта.", "Cena lotu."),
    ("Это самый важный вопрос.", "To najważniejsze pytanie."),
    ("Я говорил с Борисом Ельциным.", "Mówiłem z Borysem Jelcynem."),
]


@pytest.mark.parametrize(("polish", "russian"), INTO_RUSSIAN)
def test_polish_into_russian(rules, polish, russian):
    assert rules["pl"](polish) == russian


@pytest.mark.parametrize(("russian", "polish"), INTO_POLISH)
def test_russian_into_polish(rules, russian, polish):
    assert rules["ru"](russian) == polish


def test_names_and_loans_are_spelled_by_their_origin():
    names = ["Wałęsa", "Szczecin", "Kaczyński", "John Smith"]
    assert [*map(to_cyrillic, names)] == ["Валенса", "Щецин", "Качинский", "Джон Смит"]
    names = ["Ельцин", "Горбачёв", "Достоевский"]
    assert [*map(to_polish, names)] == ["Jelcyn", "Gorbaczow", "Dostojewski"]
    assert (borrowed("dyfrakcja", "pl"), borrowed("дифракция", "ru")) == ("дифракция", "dyfrakcja")


def test_placeholders_capitals_and_marks_survive(rules):
    text = "Użytkownik {name} kupił %d książek: https://example.org/ż?a=1 🙂\n\nNIE MAMY CZASU!"
    first, empty, last = rules["pl"](text).split("\n")
    assert first.startswith("Пользователь {name} купил %d книг")
    assert first.endswith(": https://example.org/ż?a=1 🙂")
    assert (empty, last) == ("", "У НАС НЕТ ВРЕМЕНИ!")
    assert rules["ru"]("Он сказал: «Я знаю Python».") == "Powiedział: „Znam Python”."


def test_a_sentence_of_any_length_is_translated_to_its_end(rules):
    assert rules["ru"](", ".join(["новый дом"] * 500)).count("dom") == 500


WORDS = (
    "nie się by jest są ma mam to czy że w z do na o po przez który dwa 5 1,5 2. roku r "
    ". , ! ? – „ ” ( ) - "
    " pan jego zostanie będę był musiał zrobiony dobrego lepszy psa ludzi około Ma X1 _ ½ "
    "не бы ли же это то есть нет у меня в с к по что чтобы который должен был будет самый "
    "более два 2-й г — « » дом построен читавший все его давай Ивану Смитом где человек"
).split()


@settings(max_examples=400)
@given(words=st.lists(st.sampled_from(WORDS), max_size=9), other=st.text(max_size=8))
def test_any_text_gives_as_many_lines(rules, words, other):
    for text in (" ".join(words), "".join(words[:3]) + other):
        for translator in rules.values():
            result = translator(text)
            assert result.count("\n") == text.count("\n")
            assert bool(result.strip()) == bool(text.strip())


@pytest.mark.parametrize("pair", [("pl", "ru"), ("ru", "pl")])
def test_flores_dev_stays_above_the_target(rules, data, needs, pair):
    from bocian.formats.parallel import read_aligned

    lines = list(read_aligned(*(data / f"translation/flores-dev.{code}.gz" for code in pair)))[::4]
    output = list(rules[pair[0]].pipe(source for source, _ in lines))
    assert needs("sacrebleu").corpus_chrf(output, [[gold for _, gold in lines]]).score > 39


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("en", "ru"), {}, "no translation from 'en' to 'ru'; the pairs are en-pl, pl-en"),
        (("en", "pl"), {"engine": "rules"}, "'rules' has only pl-ru and ru-pl"),
        (("pl", "ru"), {"engine": "google"}, "unknown engine 'google'"),
        (("pl", "ru"), {"beam": 0}, "the beam must be"),
        (("pl", "ru"), {"engine": "rules", "device": "cuda"}, "only on the device cpu"),
    ],
)
def test_what_is_not_supported_is_refused(arguments, options, message):
    with pytest.raises(bocian.InputError, match=message):
        bocian.Translator(*arguments, **options)


def test_pipe_is_lazy_and_takes_only_strings(rules):
    endless = ("Dom." for _ in iter(int, 1))
    assert next(rules["pl"].pipe(endless)) == "Дом."
    with pytest.raises(bocian.InputError, match="pipe takes many texts"):
        rules["pl"].pipe("Dom.")
    with pytest.raises(bocian.InputError, match="must be a string"):
        rules["pl"](None)
