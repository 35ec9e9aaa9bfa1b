"""Print the English words that Polish may borrow as they are spelt.

python recipes/english.py DATA > src/bocian/morphology/english.txt

They are Wiktionary's nouns and verbs, the words that Tatoeba has in lower case more than once, and
some of work, games and fashion that both lack.
"""

import gzip
import re
import sys
from collections import Counter
from pathlib import Path

ENTRY = re.compile(r"^([a-z]{3,}) \{[nv]\}", re.MULTILINE)
WORD = re.compile(r"(?<= )[a-z]{3,}(?![\w'’])")
#: No Polish ending joins these vowels.
VOWELS = tuple("aiou")
RECENT = """
    agile applet asset avatar benchmark binge blazer booster bounce bronzer brunch buff cache chill
    churn concealer config cosplay cringe crossover debug debugger deploy diff diss dock dongle
    dotcom embed emote endpoint export filler flashback flip footer gadget gank glow handler
    highlight hipster hub hype inbox insight installer jogger keynote lag launch launcher layout
    legging lint linter loader loafer lookup lounge mainstream mapper mashup matchup mentor merch
    mod nerf onboard parser payload perk plugin pod popup prank preset proxy reboot recap reel
    refactor remix render renderer reset resize retreat rollout scanner scope scraper sensor sequel
    setup shader shooter simp sitcom slider slot smash spawn speedrun sprint squad standup streak
    stretch stub swipe teaser tester token tracker trader tweak upgrade vape vendor vibe viewer
    voucher workout wrapper
"""


def main(data: Path) -> None:
    def read(name: str) -> str:
        return gzip.decompress((data / "translation" / name).read_bytes()).decode()

    sentences = (line.partition("\t")[0] for line in read("tatoeba-en-pl.tsv.gz").splitlines())
    counts = Counter(word for sentence in sentences for word in WORD.findall(sentence))
    words = {word for word, count in counts.items() if count > 1}
    words.update(ENTRY.findall(read("wiktionary-en-pl.txt.gz")), RECENT.split())
    print(*sorted(word for word in words if not word.endswith(VOWELS)), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
