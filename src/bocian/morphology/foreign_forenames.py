"""Common foreign forenames that SGJP lacks, with their Polish forms: `Enrica` is from `Enrico`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from bocian.morphology import declensions
from bocian.morphology.tagset import CASES, NUMBERS

#: Women's that do not end in `-a`, and so never decline.
_WOMEN = frozenset(
    """
    Abbie Adele Adèle Agnes Agnès Aileen Alice Alison Allison Amber Amélie Amy Anaïs Angie Anke
    Annabelle Annalise Anne Annelies Annette Anouk Antje Ariane Ashley Astrid Aubrey Audrey Aurélie
    Aurelie Avril Ayn Beate Beatrix Becky Benazir Bernadette Bessie Beth Bette Betty Beverly Beyoncé
    Billie Birgit Björk Blanche Bonnie Bridget Brigitte Britney Brooke Caitlin Camille Candace
    Candice Carol Carole Caroline Carolyn Carrie Cassidy Cate Catherine Cécile Cecily Celine Céline
    Chantal Charlize Charlotte Cher Cheryl Chloe Chloé Chloë Chrissy Christiane Christine Cindy
    Claire Claudette Claudine Coco Colette Connie Constance Corinne Courtney Daisy Danielle Daphne
    Dawn Debbie Deborah Delphine Demi Denise Diane Dolly Dorothee Dorothy Edie Édith Eileen Elaine
    Eleanor Elfriede Eliane Elisabeth Élisabeth Élise Elizabeth Elke Ellen Ellie Élodie Eloise Elsie
    Emily Emmanuelle Emmy Erin Estelle Ester Esther Ethel Eunice Eve Evelyn Fanny Felicity Florence
    Frances Francine Françoise Gabrielle Gaby Gail Genevieve Geneviève Geraldine Gertrude Gillian
    Ginny Gisèle Giselle Grace Gracie Gretchen Gudrun Gwen Gwendoline Gwyneth Hailey Haley Halle
    Hannah Hanne Harriet Hayley Hazel Heather Heidi Heike Helen Helene Hélène Hilde Hildegard
    Hillary Holly Imogen Ines Inez Inge Ingrid Irene Iris Isabel Isabelle Jacqueline Jane Janet
    Janice Janis Jasmine Jayne Jeanette Jeanne Jeannette Jenni Jennifer Jessie Jessy Jill Joan
    Joanne Jodie Josephine Joyce Judith Judy Julianne Julie Juliet Juliette Justine Kaitlyn Karin
    Katalin Kate Katharine Katherine Kathleen Kathrin Kathryn Kathy Katie Katy Kelly Kelsey Kendall
    Kerstin Kimberly Kirsten Kirsty Kristen Kristin Kylie Lauren Laurie Leah Leigh Leni Lesley
    Liesbeth Liesel Lili Lily Lindsay Lindsey Liv Liz Lizzie Lois Lorraine Louise Lubow Lucy Lynn
    Lynne Mackenzie Madeleine Madeline Mae Maggie Maisie Mandy Manon Margit Margot Margrethe
    Marguerite Mariah Mariam Marianne Maribel Marie Marilyn Marine Marion Marit Marjan Marjorie
    Marlene Mary Maryam Mathilde Maureen Maxine Maye Meg Megan Meghan Melanie Meredith Meryl Mette
    Michelle Mildred Miley Millie Minnie Mireille Molly Monique Muriel Myriam Nadine Naomi Natalie
    Nathalie Nellie Nicky Nicole Nikki Nikol Noémie Odette Oprah Paige Patty Pauline Pearl Peggy
    Penelope Penélope Peyton Phoebe Polly Rachael Rachel Raquel Rebekah Reese Renate Renée Rosalie
    Rose Rosemary Rosie Roxanne Ruby Ruth Sabine Sadie Sally Sandrine Sandy Sarah Scarlett Ségolène
    Sharon Shirin Shirley Sigrid Silke Simone Sinéad Siobhan Solveig Sophie Stacey Stacy Steffi
    Stephanie Stéphanie Sue Susan Susanne Susi Suzanne Suzy Sylvie Tammy Tess Tessie Therese Thérèse
    Tiffany Tori Tracy Trine Ulrike Valerie Valérie Véronique Vicky Violet Vivian Vivien Wendy
    Whitney Willow Winnie Yasmin Yasmine Yoko Yvette Yvonne Zadie Zainab Zoe Zoë Zoey
    """.split()
)
_WOMEN_IN_A = frozenset(
    """
    Agatha Aisha Alexandra Alia Aliaksandra Alicia Alla Alyssa Amina Ana Anastasia Anastasija Andrea
    Andżelika Angelica Annalena Anouska Antonella Aretha Aryna Asha Asma Ava Barbra Belinda Bella
    Bianca Brenda Camila Carla Cecilia Chiara Christina Clara Claudia Cristina Cynthia Daryna Dayana
    Debra Donatella Donna Dua Dżesika Eliška Elsa Emilija Esperanza Eva Evika Fiona Francesca Frida
    Gemma Gerda Gina Giorgia Giovanna Graça Griselda Halima Halyna Hałyna Henrieta Henrietta Herta
    Hilda Ilaria Imelda Ingrida Iryna Isabella Iveta Jacinda Jada Jekatierina Jelina Jenna Jewhenija
    Johanna Kaia Kamala Karolína Karyna Katarina Katerina Kateřina Kateryna Katia Katja Keisha
    Khadija Kristina Ksenija Kyla Laila Laima Lara Larisa Larissa Latifa Layla Leila Lesia Lila Lina
    Linda Liudmila Liudmyla Lorena Ludmyła Luna Lydia Maia Malala Maria María Marija Marisa Mariya
    Markéta Martha Martina Maya Melissa Mia Milla Monica Nadezhda Nadija Najla Natalija Natalya
    Natasha Nicola Nikola Oksana Ołeksandra Olena Ołena Ołesia Olha Paloma Patricia Petra Priscilla
    Priyanka Rebecca Rihanna Rosa Rosalía Sabrina Sahra Salma Samantha Samira Saskia Selena Serena
    Shakira Shania Sheila Sofía Sofija Sonja Sophia Soraya Svetlana Sviatlana Svitlana Swiatłana
    Switłana Sylvia Tanja Tanya Tarja Tatyana Tetiana Thea Thelma Theresa Tyra Ulana Ursula
    Valentina Valeria Vanessa Vera Veronica Viktoria Viktoriya Viola Virginia Wałentyna Wanessa
    Wiktorija Yelena Yolanda Yulia Yuliya Zendaya Zoriana Zuzana
    """.split()
)
#: Men's whose last sound takes no Polish ending.
_UNCHANGING = frozenset(
    """
    Abdou Abdu Abu Ahmadou Aimé Alexandru Amadou André Andrew Anže Arne Beau Cesare Davide Désiré
    Drew Dumitru Eliyahu Emanuele Emre Enrique Felipe Filipe François Gheorghe Henrique Hervé Honoré
    Hugh Jaime Jesse Jorge José Keisuke Kwame Lasse Lee Liviu Lou Mamadou Mathieu Matthew Matthieu
    Michele Moshe Niccolò Noé Romelu Roque Sergiu Seydou Timothée Uwe Vicente
    """.split()
)
_MEN = _UNCHANGING | frozenset(
    """
    Abbas Abdallah Abdel Abdelaziz Abdul Abdulla Abdullah Achraf Adil Adnan Adolfo Adolphe Adriano
    Adrien Afonso Agustín Ahmad Ahmet Aidan Ajay Akbar Akira Alain Alaksandr Alassane Aldous Alec
    Alejandro Aleksandar Aleksandr Aleksej Alessandro Alessio Alex Alexander Alexandre Alexei Alexis
    Alfonso Algirdas Alisher Alistair Allen Alonso Alphonse Alvaro Álvaro Amir Anatole Anatolij
    Anatoly Anders Andreas Andrei Andrej Andrés Andrey Andrii Andrij Andris Andrius Andriy Angelo
    Ansel Anthony Antoine Anton Antonín António Antony Anwar Archibald Arda Ariel Armando Armen
    Arnaud Arsène Artem Arthur Artiom Arturo Arvid Auguste Augusto Ayrton Aziz Baltasar Barack Barry
    Bashar Basil Bastian Baszar Benedict Benito Benjamin Benoît Bernardo Bernd Bernhard Bernie
    Bertolt Billy Björn Bjørn Blaise Bobby Boris Boubacar Brad Bradley Brandon Branko Brendan Brett
    Bruce Bryan Bukayo Burt Caleb Calvin Cameron Camilo Carsten Casper Cecil Cédric César Chad Chris
    Christiaan Christos Chuck Claudio Clement Clint Clive Cody Colin Connor Conrad Corey Cornelis
    Cornelius Cory Cosimo Craig Cristian Cristiano Curtis Cyril Dag Damien Damir Damon Dani Daniil
    Danijel Danilo Danny Dario Darius Darko Darren Dave Declan Dejan Denis Dennis Denys Denzel Derek
    Desmond Devin Dick Didier Dimitar Dimitri Dimitris Dinesh Dirk Dmitri Dmitrij Dmitry Dmytro
    Domenico Dominic Dominique Donny Donovan Douglas Dries Duncan Dušan Dwayne Dwight Dylan Eddie
    Eddy Edgars Edmond Edoardo Édouard Eduard Eduardas Eduardo Edvard Ehud Elias Elijah Elliot
    Elliott Elon Elton Émile Emiliano Emilio Emmanuel Enrico Enver Enzo Eric Erling Ernesto Ernst
    Errol Esteban Ethan Étienne Eugene Eugène Eugenio Evan Evo Ezekiel Ezra Fabien Fabio Fabrice
    Fabrizio Fahd Faisal Farid Federico Felix Félix Ferdinand Fernando Ferran Filippo Florent Floyd
    Fouad Francis Francisco Franck Frankie Franklin Frédéric Frans Frederick Frederik Fredrik Fumio
    Gábor Gareth Garrett Garry Gary Gaston Gavin Gene Geoffrey Georg Georgi Georgios Georgy Gérard
    Gerd Germán Gert Giacomo Giancarlo Gianluca Gianluigi Gianni Giannis Giorgi Giorgio Giorgos
    Giovanni Gitanas Giuliano Giulio Glenn Gonçalo Gonzalo Goran Gordon Graham Greg Gregory Grigori
    Guido Guillaume Guillermo Gunnar Günter Gustaf Gustav Gustave Gustavo Guy Haakon Hakan Halvor
    Hamid Hamza Hank Hannes Hansi Harold Harrison Haruki Harvey Hasan Hassan Hayden Heath Héctor
    Heinrich Heinz Henri Henrik Hermann Hernán Hideki Hiroshi Hisham Holger Horace Horacio Howard
    Hristo Humphrey Hussein Ian Ibrahima Idris Ignacio Ihor Iker Ilham Ilia Ilya Imran Ingmar
    Ioannis Irakli Irving Isaac Isaiah Ishmael Ismael Ismail István Itamar Iván Ivar Ivica Ivo Jacob
    Jair Jake Jamal James Jamie Janez Jānis Jannik János Jared Jaroslav Jason Jasper Javier Jay Jeff
    Jeffrey Jens Jeremy Jerome Jérôme Jerry Jesper Jesús Jewhen Jiří João Joaquim Joaquin Joaquín
    Jochen Joey Johan Johann Johnny Jon Jonah Jonas Jonathan Jonny Jordi Jörg Joris Josef Josep Josh
    Josip Jozef Juan Jude Juho Jules Julien Julio Julius Juraj Jürgen Justin Justus Karel Karim
    Kaspar Keanu Keir Ken Kenji Kenny Khaled Khalid Kieran Kiril Kirill Kjell Klaas Knut Kobe
    Konstantin Konstantinos Kostas Kris Kristian Kristjan Ksawier Kyle Kylian Kyriakos Lamine Lance
    Lars László Laurence Laurent Lawrence Leandro Lennart Lenny Leonel Leopoldo Leroy Leslie Lester
    Lev Levon Lewis Liam Linus Lionel Lloyd Logan Lorenz Lorenzo Lothar Lubomír Luc Luca Lucas
    Luciano Ludovic Ludwig Luigi Luis Luís Luiz Luka Lukas Lukáš Luke Lyndon Mads Mahmood Mahmoud
    Mahmud Maksim Maksym Malcolm Manny Manolo Marc Marcelo Marcos Marcus Marián Mariano Mario Mário
    Mark Marlon Martin Martín Marvin Marwan Masoud Matej Mateo Mathias Matías Mats Matt Matteo
    Matthias Matti Mattia Matúš Maurice Mauricio Maurizio Mauro Maxim Maxime Maximilian Mehdi Mehmed
    Mehmet Mel Michel Mick Mickey Miguel Mihai Mikael Mike Mikel Mikhail Mikko Miles Milorad Miloš
    Milton Mircea Mirko Miroslav Mitch Mohammad Morgan Moritz Moses Moussa Muammar Muhammad Murad
    Mustafa Mychajło Mykhailo Mykola Mykoła Nabil Najib Narendra Naser Nasser Nathan Nathaniel Nazar
    Neil Nemanja Nenad Neville Neymar Nicholas Nick Nico Nicolae Nicolas Nicolás Niels Nigel Nikolai
    Nikolaj Nikolaos Nikolay Nikos Nils Noah Noel Olav Oleh Ołeh Oleksandr Ołeksandr Oleksii Ołeksij
    Olof Omar Ondrej Ondřej Orhan Osama Óscar Osman Otis Oussama Owen Paolo Pascal Patrice Patrik
    Paulo Pavel Pawło Pedri Pekka Percy Petar Pete Péter Petr Petro Petteri Phil Philip Philippe
    Pierce Piero Pietro Primož Pyotr Quentin Ragnar Raheem Rajiv Ralph Rami Ramiro Ramon Ramón
    Ramzan Randolph Randy Raoul Raphael Raphaël Rashid Rasmus Ratko Raul Raúl Ravi Ray Raymond Recep
    Reginald Reinhard Rémi Renato Renzo Ricardo Riccardo Rick Ricky Ridley Rinat Rishi Riyad Robbie
    Robby Róbert Rocco Rocky Rodney Rodolfo Rodrigo Romain Ron Ronnie Ross Roy Rubén Rúben Rudi
    Rudolph Ruslan Russell Rustam Rustem Ruud Ryan Sadio Sadiq Saïd Salah Salim Salvador Salvatore
    Samir Sammy Sandro Sanjay Santino Satya Scott Sean Sebastián Sébastien Sepp Serdar Serge Sergei
    Sergej Sergey Sergi Sergio Serhii Serhij Seth Shane Shawn Shigeru Shinzo Siarhiej Sidney Sigmund
    Sigurd Silvio Simeon Sinclair Slavko Søren Solomon Spencer Stanislav Stefano Stefanos Stéphane
    Stephen Steve Stuart Suleiman Sundar Sven Sylvester Takeshi Tamás Tarek Tariq Tayyip Ted Terry
    Theo Théo Theodor Theodore Thiago Thierry Thorsten Tiago Tiger Tim Timo Timothy Tino Tobias Todd
    Tomas Tomás Tomáš Tomislav Tommaso Tommy Tony Torsten Travis Trevor Tucker Tyler Tyrone Usama
    Václav Vadym Valdis Valentin Valentino Valerii Valery Vasil Vasily Vasyl Victor Víctor Vijay
    Viktor Vince Vincenzo Vinícius Virgil Vitali Vitalii Vitaly Vittorio Vlad Vladimír Vlado
    Vladyslav Volodymyr Vyacheslav Wadym Walid Walt Warren Wasyl Wayne Wesley Wilfred Will Willem
    Winston Witalij Wladimir Wołodymyr Woody Wyatt Xabi Xavi Xavier Yahya Yair Yann Yannick Yannis
    Yaroslav Yasser Yassine Yevgeny Yevhen Yitzhak Yoav Youssef Yuri Yurii Yusuf Yuval Yves Zach
    Zachary Zack Željko Zinedine Zlatan Zlatko Zohran Zoltán Zoran Zsolt Zurab
    """.split()
)
NAMES = _MEN | _WOMEN | _WOMEN_IN_A
_INITIALS = frozenset(name[0] for name in NAMES)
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
    is_possible = word[:1] in _INITIALS
    return _index(word[0]).get(word.replace("’", "'"), "").split() if is_possible else []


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
def _index(initial: str) -> dict[str, str]:
    """One letter's names at a time, which keeps the start quick."""
    names = defaultdict(list)
    for name in sorted(name for name in NAMES if name[0] == initial):
        for form in {form for form, _, _ in paradigm(name)}:
            names[form].append(name)
    return {form: " ".join(own) for form, own in names.items()}
