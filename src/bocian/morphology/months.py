"""The names of the months as a date has them, in the genitive and in order."""

MONTHS = (
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia".split()
)
