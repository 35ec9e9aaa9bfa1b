"""CoNLL-U, with NKJP tags in XPOS and a multi-word token line for each word of several segments."""

from collections.abc import Iterable, Iterator, Mapping

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_comment_line, parse_id_value

from bocian.dates import read_date
from bocian.document import Document
from bocian.errors import InputError
from bocian.formats.corpus import PASSAGE_SIZE, Analysis, Passage, Segment
from bocian.morphology import references
from bocian.records import Sentence, Token, Word

_NO_SPACE = "SpaceAfter=No"
_KEPT = ("head", "deprel", "deps", "misc")


def read(lines: Iterable[str], name: str) -> Iterator[Passage]:
    """Yield each `# newdoc` document, and each sentence that stands before the first one."""
    passage, size, in_document = Passage(), 0, False
    for comments, sentence in _sentences(lines, name):
        opens = "newdoc" in comments or "newdoc id" in comments
        in_document |= opens
        if passage.sentences and (opens or not in_document or size >= PASSAGE_SIZE):
            yield passage
            passage, size = Passage(id=passage.id, date=passage.date), 0
        if opens or not in_document:
            passage.id = comments.get("newdoc id" if opens else "sent_id")
            passage.date = _date(comments.get("date"))
        passage.sentences.append(sentence)
        passage.comments.append(comments)
        size += len(sentence)
    if passage.sentences:
        yield passage


def _date(comment: str | None) -> str | None:
    """Comments are free text, so one that is not a whole date is only passed through."""
    try:
        date = read_date(comment)
    except InputError:
        return None
    return date.isoformat() if date else None


def _sentences(
    lines: Iterable[str], name: str
) -> Iterator[tuple[dict[str, str | None], list[Segment]]]:
    builder = _SentenceBuilder()
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                builder.add(line.rstrip("\n"))
            except (ParseException, InputError) as error:
                raise InputError(f"{name}, line {number}: {error}") from error
        elif builder.segments:
            yield builder.comments, builder.segments
            builder = _SentenceBuilder(builder.glued)
    if builder.segments:
        yield builder.comments, builder.segments


class _SentenceBuilder:
    def __init__(self, glued: bool = False) -> None:
        self.comments: dict[str, str | None] = {}
        self.segments: list[Segment] = []
        self.glued = glued
        self._word = range(0)
        self._word_misc = "_"

    def add(self, line: str) -> None:
        if line.startswith("#"):
            self.comments.update(parse_comment_line(line) or [(line[1:].strip(), None)])
            return
        cells = [cell.strip() for cell in line.rstrip().split("\t")]
        if len(cells) != len(DEFAULT_FIELDS):
            raise InputError(f"expected 10 columns with tabs between them, found {len(cells)}")
        row = dict(zip(DEFAULT_FIELDS, cells, strict=True))
        number = parse_id_value(row["id"])
        if isinstance(number, int):
            self._add_segment(number, row)
        elif number is None:
            raise InputError("the ID is missing")
        elif number[1] == "-":
            self._word, self._word_misc = range(number[0], number[2] + 1), row["misc"]
        elif self.segments:
            self.segments[-1].columns["empty nodes"] += "\n" + line

    def _add_segment(self, number: int, row: dict[str, str]) -> None:
        if number != len(self.segments) + 1:
            raise InputError(f"expected ID {len(self.segments) + 1}, found {number}")
        if not row["form"]:
            raise InputError("the FORM is empty")
        inside = number in self._word
        continues = inside and number > self._word.start
        chosen = () if row["xpos"] == "_" else (Analysis(row["lemma"], row["xpos"]),)
        columns = {key: row[key] for key in _KEPT} | {"empty nodes": ""}
        self.segments.append(Segment(row["form"], self.glued or continues, chosen, (), columns))
        self.glued = _NO_SPACE in (self._word_misc if inside else row["misc"]).split("|")


def write(doc: Document, given: Passage | None = None) -> str:
    """One document. The comments and the syntax of a CoNLL-U input, `given`, pass through."""
    blocks = []
    words, text = {word.start: word for word in doc.words}, doc.text
    if not given:
        text = references.blank_spaces(text)
    for index, sentence in enumerate(doc.sentences):
        if given and given.comments:
            comments = given.comments[index]
            kept = [segment.columns for segment in given.sentences[index]]
        else:
            comments = _comments(doc, index, text[sentence.start : sentence.end])
            kept = [{}] * len(sentence.tokens)
        lines = [f"# {key}" if v is None else f"# {key} = {v}" for key, v in comments.items()]
        blocks.append("\n".join([*lines, *_rows(text, sentence, words, kept), "", ""]))
    return "".join(blocks)


def _comments(doc: Document, index: int, sentence: str) -> Mapping[str, str | None]:
    comments: dict[str, str | None] = {}
    label = "" if doc.id is None else " ".join(str(doc.id).split())
    if index == 0:
        comments["newdoc id" if label else "newdoc"] = label or None
        if doc.date:
            comments["date"] = doc.date.isoformat()
    comments["sent_id"] = f"{label.replace(' ', '_')}-{index + 1}" if label else str(index + 1)
    comments["text"] = " ".join(sentence.split())
    return comments


def _rows(
    text: str, sentence: Sentence, words: Mapping[int, Word], kept: list[dict[str, str]]
) -> Iterator[str]:
    word_end = 0
    for number, (token, columns) in enumerate(zip(sentence.tokens, kept, strict=True), 1):
        word = words.get(token.start)
        if word and len(word.tokens) > 1:
            ids = f"{number}-{number + len(word.tokens) - 1}"
            yield "\t".join(
                [ids, " ".join(word.text.split()), *"_______", _misc(text, word.end, "_")]
            )
            word_end = word.end
        end = len(text) if token.end <= word_end else token.end
        syntax = [columns.get(key, "_") for key in _KEPT[:-1]]
        cells = [
            str(number),
            *_morphology(token),
            *syntax,
            _misc(text, end, columns.get("misc", "_")),
        ]
        yield "\t".join(cells) + columns.get("empty nodes", "")


def _morphology(token: Token) -> list[str]:
    feats = "|".join(f"{name}={value}" for name, value in token.feats.copy().items())
    form, lemma = (" ".join(cell.split()) for cell in (token.text, token.lemma))
    return [form, lemma, token.upos, token.tag, feats or "_"]


def _misc(text: str, end: int, given: str) -> str:
    items = [item for item in given.split("|") if item not in ("_", _NO_SPACE)]
    if text[end : end + 1].strip():
        items.append(_NO_SPACE)
    return "|".join(items) or "_"
