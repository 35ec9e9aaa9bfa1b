"""Foreign places that do not decline, though they look like words or names that do."""

#: A first word that stays while the next declines: `w Sankt Petersburgu`.
PREFIXES = frozenset("Addis Hong Mount New Phnom Sankt Sri Tel".split())
#: A first word after which the whole name stays: `w Los Angeles`.
OPENERS = frozenset(
    """
    Abu Ayia Belo Boca Buenos Cabo Cape Costa Daytona El Indian Kuala Lake Las Los Machu Marsa Monte
    Palo Playa Porto Puerto Punta San Santa Santo São Sierra Sunny Val
    """.split()
)
UNCHANGING = frozenset(
    """
    Akrotiri Aleppo Amalfi Baltimore Bali Bari Belize Bergamo Bilbao Brisbane Burundi Cali Capri
    Cincinnati Como Conakry Delhi Eswatini Fidżi Fudżi Guernsey Harare Honolulu Jersey
    Karaczi Katmandu Kigali Kutaisi Lesotho Lille Malmö Maracaibo Milwaukee
    Nairobi Nashville Nauru Newcastle Ningbo Niue Oahu Ontario Orlando Palermo Picchu Pinatubo Porto
    Pune Rimini Santorini Seattle Skopje Soczi Tahiti Tampere Tbilisi Tennessee Togo Tuvalu
    Uluru Urumczi Vanuatu
    """.split()
)
