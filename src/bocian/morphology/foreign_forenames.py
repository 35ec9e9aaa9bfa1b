"""Common foreign forenames that SGJP lacks, with their Polish forms: `Enrica` is from `Enrico`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from bocian.morphology import declensions
from bocian.morphology.tagset import CASES, NUMBERS

#: Women's that do not end in `-a`, and so never decline.
_WOMEN = frozenset(
    """
    Abbie Adele Agnès Agnes Alice Alison Allison Amber Amy Angie Anne Annette Annie Ariane Ashley
    Astrid Audrey Avril Ayn Beatrix Benazir Bessie Beth Bette Betty Beyoncé Billie Björk Blanche
    Bonnie Bridget Brigitte Britney Brooke Candice Carol Carole Caroline Carolyn Carrie Cate
    Catherine Cécile Celine Céline Charlize Charlotte Cher Cheryl Chloe Chloé Christine Cindy Claire
    Claudette Coco Colette Connie Constance Courtney Daisy Daphne Debbie Deborah Demi Denise Diane
    Dolly Dorothy Édith Elaine Eleanor Elfriede Elisabeth Élisabeth Elizabeth Ellen Ellie Elsie
    Emily Emmy Estelle Ester Esther Ethel Eve Evelyn Felicity Frances Françoise Gabrielle Geraldine
    Gertrude Gillian Gisèle Grace Gretchen Gudrun Gwen Gwyneth Hannah Harriet Hayley Heather Heidi
    Helen Helene Hildegard Hillary Holly Ines Inez Inge Ingrid Irene Iris Isabel Isabelle Jacqueline
    Jane Janet Janice Janis Jasmine Jeanette Jeanne Jennifer Jessie Jill Joan Joanne Jodie Josephine
    Joyce Judith Judy Julianne Julie Juliette Justine Kate Katharine Katherine Kathleen Kathryn
    Kathy Katie Katy Kelly Kerstin Kimberly Kirsten Kristen Kristin Kylie Lauren Laurie Leni Liesel
    Lily Lindsay Lindsey Liv Liz Louise Lubow Lucy Lynn Madeleine Mae Maggie Mandy Margot Margrethe
    Marguerite Mariah Mariam Marianne Marie Marilyn Marine Marion Marjorie Marlene Mary Maryam
    Maureen Meg Megan Meghan Melanie Meryl Michelle Miley Mireille Molly Monique Myriam Nadine Naomi
    Natalie Nathalie Nicole Nikki Nikol Oprah Patty Pauline Pearl Peggy Penélope Penelope Phoebe
    Rachel Rebekah Renate Renée Rosalie Rose Rosemary Rosie Ruby Ruth Sabine Sally Sandy Sarah
    Scarlett Sharon Shirin Shirley Sigrid Simone Sophie Steffi Stephanie Sue Susan Susanne Suzanne
    Sylvie Tiffany Tracy Ulrike Valerie Vicky Violet Vivian Vivien Wendy Whitney Yoko Yvette Yvonne
    Zoe
    """.split()
)
_WOMEN_IN_A = frozenset(
    """
    Agatha Alexandra Alicia Alla Ana Anastasija Andrea Andżelika Angelica Aretha Bella Bianca Camila
    Carla Cecilia Christina Clara Claudia Cristina Cynthia Daryna Donna Dua Dżesika Elsa Eva
    Francesca Frida Gemma Gina Giorgia Halyna Hałyna Henrietta Herta Hilda Iryna Isabella Jenna
    Jewhenija Johanna Karyna Katarina Kateryna Lara Leila Lesia Lila Lina Linda Liudmyla Ludmyła
    Lydia Malala Maria Marija Martha Martina Maya Melissa Mia Monica Nadija Natalija Natasha Nicola
    Nikola Oksana Ołeksandra Olena Ołena Ołesia Olha Patricia Petra Priscilla Rebecca Rosa Salma
    Samantha Sheila Sofija Sophia Svetlana Svitlana Switłana Sylvia Tetiana Theresa Ulana Ursula
    Valentina Vanessa Vera Veronica Virginia Wałentyna Wanessa Wiktorija Yulia Zoriana
    """.split()
)
#: Men's whose last sound takes no Polish ending.
_UNCHANGING = frozenset(
    """
    Abdu Abu André Andrew Beau Drew Enrique Felipe François Honoré Hugh Jaime Jesse Jorge José Kwame
    Lee Lou Matthew Moshe Niccolò Vicente
    """.split()
)
_MEN = _UNCHANGING | frozenset(
    """
    Abbas Abdul Abdullah Adolphe Adrien Ahmad Ahmet Akira Alain Alaksandr Aldous Alec Alejandro
    Aleksandr Alessandro Alex Alexander Alexandre Alexei Alexis Alfonso Allen Álvaro Anatole
    Anatolij Anatoly Anders Andreas Andrei Andrej Andrés Andrey Andrii Andrij Andriy Angelo Anthony
    Antoine Anton Antonín Archibald Ariel Artem Arthur Arturo Auguste Augusto Ayrton Barack Barry
    Basil Benedict Benito Benjamin Bernardo Bernhard Bernie Bertolt Billy Björn Blaise Bobby Boris
    Brad Bradley Brandon Brendan Bruce Bryan Burt Calvin Cecil Chris Christiaan Chuck Claudio Clint
    Clive Colin Conrad Craig Cristian Cristiano Dag Damien Danny Darren Dave Denis Dennis Denys
    Denzel Derek Desmond Dick Didier Dirk Dmitri Dmitrij Dmitry Dmytro Dominic Douglas Duncan Dušan
    Dwayne Dwight Dylan Eddie Eddy Edmond Édouard Eduard Eduardo Edvard Elijah Elon Elton Émile
    Emilio Emmanuel Enrico Enzo Eric Ernesto Ernst Ethan Étienne Eugene Eugène Evan Evo Ezra
    Federico Felix Ferdinand Fernando Filippo Floyd Francis Francisco Franck Franklin Frédéric
    Frederick Garry Gary Gaston Gavin Geoffrey Georg Gérard Giacomo Gianluca Gianluigi Giorgio
    Giovanni Giulio Glenn Gonzalo Goran Gordon Graham Gregory Grigori Guido Guillaume Guillermo
    Gunnar Günter Gustav Gustave Gustavo Guy Hamza Hannes Harold Harrison Harvey Hasan Hassan Heath
    Héctor Heinrich Heinz Henri Henrik Hermann Hernán Howard Humphrey Hussein Ian Ignacio Ihor Ilia
    Ilya Ingmar Irving Isaac Ismail Ivo Jacob Jair Jake James Jamie Jared Jaroslav Jason Javier Jay
    Jeff Jeffrey Jens Jeremy Jerry Jewhen João Joaquín Johan Johann Johnny Jon Jonas Jonathan Josef
    Josep Josh Josip Juan Jules Julien Julio Julius Jürgen Justin Karel Karim Keanu Ken Kenny Khalid
    Knut Kobe Konstantin Ksawier Kyle Kylian Lance Lars László Laurence Laurent Lawrence Leslie Lev
    Lewis Liam Linus Lionel Lloyd Logan Lorenzo Luca Lucas Luciano Ludwig Luigi Luis Luiz Luka Lukas
    Luke Lyndon Mahmoud Mahmud Maksym Malcolm Marc Marcelo Marcos Marcus Mario Mark Marlon Martin
    Marvin Matt Matteo Matthias Maurice Mauro Maxim Maximilian Mehmet Mel Michel Mick Mickey Miguel
    Mike Mikhail Miles Miloš Milton Mircea Miroslav Mohammad Morgan Muhammad Mustafa Mychajło
    Mykhailo Mykoła Mykola Nathan Nathaniel Nazar Neil Neville Nicholas Nick Nicolae Nicolás Nicolas
    Niels Nigel Nikolai Noah Noel Ołeh Oleh Ołeksandr Oleksandr Oleksii Ołeksij Omar Osama Óscar
    Owen Paolo Pascal Paulo Pavel Pawło Percy Pete Petr Petro Phil Philip Philippe Pierce Piero
    Pyotr Quentin Ralph Ramón Randy Raoul Raúl Ray Raymond Reginald Reinhard Renato Ricardo Rick
    Ricky Ridley Rishi Robbie Rodney Rodrigo Romain Ron Ronnie Ross Roy Rudolph Ruslan Russell Ryan
    Salvador Salvatore Scott Sean Serge Sergei Sergey Sergio Serhii Serhij Seth Shane Shawn Siarhiej
    Sidney Sigmund Silvio Sinclair Spencer Stanislav Stéphane Stephen Steve Stuart Sven Sylvester
    Ted Terry Theodor Theodore Thierry Tim Timothy Tobias Todd Tomas Tomáš Tommy Tony Travis Usama
    Václav Vadym Vasily Vasyl Victor Viktor Vince Vitalii Vittorio Vlad Vladyslav Volodymyr Wadym
    Walt Warren Wasyl Wayne Wesley Will Willem Winston Witalij Wołodymyr Woody Xavier Yannick
    Yaroslav Yurii Yusuf Yves Zachary Zinedine Zlatan Zoran
    """.split()
)
#: The endings of patterns that no foreign forename follows: `Dereka`, `Evy`, `Virginii`.
_POLISH_ONLY = ("ek", "eva", "ova", "nia")
#: In capitals such a short word is more often an acronym: `TED`.
_LONGEST_ACRONYM = 4
#: The cases that SGJP gives as one reading, in a man's declension and in that of `-a`.
_GROUPS = {
    False: (("nom",), ("gen", "acc"), ("dat",), ("inst",), ("loc",), ("voc",)),
    True: (("nom",), ("gen",), ("dat", "loc"), ("acc",), ("inst",), ("voc",)),
}

#: A form of a name, with its tags and its style label.
Form = tuple[str, tuple[str, ...], str]


def names_with(word: str) -> list[str]:
    """The forenames that have a word among their forms. It must have a capital, unlike `tony`."""
    if word.isupper() and len(word) > _LONGEST_ACRONYM:
        word = word.capitalize()
    return _index().get(word.replace("’", "'"), "").split()


def paradigm(name: str) -> Iterator[Form]:
    sex = "m1" if name in _MEN else "f"
    patterns = [
        (stem[1:], declension.endings)
        for stem, declension, case in declensions.match(f"_{name.lower()}")
        if (case, declension.gender, declension.number) == ("nom", sex, "sg")
        and not declension.endings[0].endswith(_POLISH_ONLY)
    ]
    fixed = tuple(f"subst:{number}:{case}:{sex}" for number in NUMBERS for case in CASES)
    if name in _WOMEN or name in _UNCHANGING or not patterns:
        yield name, fixed, ""
        return
    # `Moniki`, unlike the Polish `Kubicy`.
    stem, endings = patterns[-1 if name.endswith("ca") else 0]
    for cases in _GROUPS[name.endswith("a")]:
        form = stem + endings[CASES.index(cases[0])]
        yield form.capitalize(), tuple(f"subst:sg:{case}:{sex}" for case in cases), ""
    if name.endswith(("e", "o")):  # `z Silvio Berlusconim`
        yield name, fixed, "pot."


@cache
def _index() -> dict[str, str]:
    names = defaultdict(list)
    for name in sorted(_MEN | _WOMEN | _WOMEN_IN_A):
        for form in {form for form, _, _ in paradigm(name)}:
            names[form].append(name)
    return {form: " ".join(own) for form, own in names.items()}
