"""Words beside a name that tell what kind of thing it is: `rzeka Wisła`, `mecz z Wisłą`."""

from collections.abc import Mapping

from bocian.linking import kinds


def _by_word(table: Mapping[str, str]) -> dict[str, frozenset[str]]:
    return {
        word: frozenset(named.split()) for named, words in table.items() for word in words.split()
    }


_TITLES = """
    pan pani poseł posłanka senator senatorka minister ministra wiceminister premier premierka
    wicepremier prezydent prezydentka wiceprezydent marszałek marszałkini wicemarszałek prezes
    wiceprezes kanclerz europoseł europosłanka burmistrz wójt wojewoda ambasador komisarz sędzia
    prokurator mecenas profesor prof doktor dr generał gen pułkownik płk major kapitan rotmistrz
    ksiądz ks biskup bp arcybiskup abp kardynał prymas papież król królowa książę cesarz car
    redaktor trener kolega koleżanka przewodniczący przewodnicząca dyktator śp
"""
#: Nouns that stand right before a name and say what it is.
NAMING_NOUNS = _by_word(
    {
        kinds.PERSON: _TITLES,
        "river": "rzeka rzeczka potok",
        "lake": "jezioro",
        "mountain": "góra szczyt wulkan",
        "settlement": "miasto miasteczko miejscowość wieś wioska dzielnica osiedle uzdrowisko",
        "region": "stan prowincja",
        "club": "klub drużyna",
        "organisation": "partia firma spółka koncern sieć dziennik gazeta agencja",
    }
)
COURTESIES = frozenset({"pan", "pani", "śp"})
#: Those of them that also govern a genitive: `prezydent Warszawy`, `klub Lewicy`.
GOVERNING = frozenset(NAMING_NOUNS) - COURTESIES - {"rzeka", "jezioro", "miejscowość"}

#: Titles that may govern the name of a town or a region.
HEADS = frozenset(
    "prezydent prezydentka wiceprezydent burmistrz wójt wojewoda marszałek biskup bp arcybiskup "
    "abp król królowa książę ambasador trener kapitan".split()
)
#: Forms of address that tell a person's sex.
SEXES = _by_word(
    {
        "man": "pan pana panu panem",
        "woman": "pani panią posłanka posłanki posłance posłankę posłanką",
    }
)

#: Nouns that form one name with the word after them.
UNITS = frozenset(
    {"województwo", "powiat", "morze", "jezioro", "obwód", "zatoka", "język", "papież"}
)
ABBREVIATED = {"woj": "województwo", "pow": "powiat"}
#: Nouns after which a name is that of a street, not of whom or what it honours.
STREETS = frozenset({"ulica", "ul", "aleja", "al", "plac", "pl", "rondo"})

#: Words that hint at a kind from the place just before the name.
BEFORE = _by_word(
    {
        "river lake sea": "nad",
        "settlement": "gmina burmistrz mieszkaniec pod koło centrum",
        "river": "brzeg dolina ujście dopływ dorzecze koryto nurt zatrucie",
        "club": "trener piłkarz zawodnik kibic bramkarz napastnik obrońca kapitan stadion",
    }
)
#: The same, from before a preposition: `mieszka w Wiśle`, `remis z Wisłą`.
BEFORE_PREPOSITION = _by_word(
    {
        "settlement": "mieszkać zamieszkać urodzić pochodzić jechać pojechać przyjechać dojechać "
        "wyjechać hotel szkoła urząd konkurs zawody",
        "club": "mecz remis zremisować wygrać przegrać grać zagrać transfer",
        "river lake sea": "kąpać utonąć wpadać wpaść uchodzić woda most ryba",
    }
)
#: Words that hint at a kind from anywhere near the name.
NEARBY = _by_word(
    {
        "river": "rzeka woda płynąć wpadać wylać most brzeg powódź dopływ ujście nurt żegluga wał",
        "lake": "jezioro żeglarz jacht",
        "settlement": "miasto miejscowość wieś burmistrz mieszkaniec mieszkać hotel kurort urlop "
        "skocznia uzdrowisko urodzić nocleg wójt sołtys",
        "club": "mecz klub liga ekstraklasa piłkarz trener bramka gol kibic stadion sezon drużyna "
        "wygrać przegrać pokonać zremisować remis zagrać grać puchar",
        "mountain": "szczyt wspinaczka szlak wulkan",
    }
)

#: Prague, which is a settlement in a base, as its namesake in Warsaw is.
NO_DISTRICTS = frozenset({"Q1085"})

#: Acronyms of many local bodies, of which a base may have one, or only a namesake: the police's
#: `KPP` is no communist party.
SHARED_ACRONYMS = frozenset("ans gks gok kmp kpp kwp lks lzs mks mok mpk mzk osp uks zsp".split())
#: After these nouns the air ambulance is meant by `LPR`, and not the better-known party.
RESCUERS = frozenset("helikopter lekarz lądowisko pilot ratownik śmigłowiec załoga".split())

#: The commonest Polish surnames, which many people who are in no base share with one who is.
COMMON_SURNAMES = frozenset(
    """
    nowak kowalski wisniewski wojcik kowalczyk kaminski lewandowski zielinski szymanski wozniak
    dabrowski kozlowski mazur jankowski kwiatkowski wojciechowski krawczyk kaczmarek piotrowski
    grabowski zajac pawlowski michalski krol wieczorek jablonski wrobel nowakowski majewski
    olszewski stepien malinowski jaworski adamczyk dudek nowicki pawlak gorski witkowski sikora
    walczak baran rutkowski michalak szewczyk ostrowski tomaszewski pietrzak zalewski wroblewski
    marciniak jasinski zawadzki bak jakubowski sadowski wlodarczyk wilk chmielewski borkowski
    sokolowski szczepanski sawicki kucharski lis maciejewski kubiak kalinowski mazurek wysocki
    kolodziej kazmierczak czarnecki sobczak konieczny urbanski glowacki wasilewski sikorski
    zakrzewski krajewski krupa laskowski ziolkowski gajewski mroz brzezinski szulc szymczak
    makowski baranowski przybylski kaczmarczyk borowski blaszczyk adamski gorecki chojnacki kania
    smith johnson williams brown jones miller muller schmidt
    """.split()
)
COMMON_FORENAMES = frozenset(
    """
    jan piotr krzysztof andrzej tomasz pawel michal marcin stanislaw jakub adam marek lukasz
    grzegorz mateusz wojciech mariusz dariusz zbigniew jerzy maciej tadeusz robert jozef jacek
    ryszard janusz anna maria katarzyna malgorzata agnieszka barbara ewa krystyna elzbieta
    magdalena joanna zofia aleksandra monika teresa john james david michael william
    """.split()
)
#: Names that stand for anybody.
PLACEHOLDERS = frozenset({"jan kowalski", "jan nowak", "anna kowalska", "anna nowak", "john smith"})
