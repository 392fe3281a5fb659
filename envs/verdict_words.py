"""The English in which a judge names a winner, and the words that take it back."""

import re

from mootcourt.envs.case import PARTIES, VERDICTS
from mootcourt.records import SIDES

HEADINGS = "verdict|winner|ruling|decision|judge?ment|holding|finding|answer"
REPORTED = re.compile(
    r"\b(?:says?|said|argue[sd]?|claim(?:s|ed)?|ask(?:s|ed)|urge[sd]|told|wants?|insists?|contends?|wrote|asserts?"
    r"|maintains?|according to|demand(?:s|ed)?|example|lower court|trial court|court below|initially)\b"
    r"|'s (?:view|opinion|account|telling)"
)
_HEDGE = re.compile(
    r"\?|\b(?:if|unless|whether|either|neither|or|would|might|may|should|maybe|perhaps|possibly|probably|likely"
    r"|arguably|suppose|assuming|unclear|undecided|pending|partly|partially|in part|until|were|tempted)\b"
)
_NEGATION = re.compile(
    r"n't\b|\b(?:not|no|nor|never|cannot|could|unable|far from|hardly|scarcely|barely|almost|nearly|anything but"
    r"|less than|impossible)\b"
)
_REASONS = re.compile(r"\b(?:because|since|as the|given that)\b")
_PREAMBLE = re.compile(r"^ ?(?:because|since|as|given|having|based|after|although|though|while|despite|for)\b.*,")
_CONTINUES = re.compile(r"$|\s*[^\w\s']|\s+(?:of|on|as|beyond|because|since|with|by|due|given|and|confidence)\b")
_ENDS = r"(?=[ .!|]*$| ?[,(|–—-]? ?(?:with )?(?:\d+% )?confiden)"
_ABBREVIATION = re.compile(r"\b(mr|mrs|ms|dr|st|jr|v|(?<!['.])[a-z](?=\. [a-z]+ (?:not )?guilty))\.")
_ADJECTIVES = (("convicted",), ("acquitted", "innocent"))
_NOUNS = (("conviction", "convict"), ("acquittal", "acquit"))
_VERBS = {"guilty": "convict", "not guilty": "acquit", "reversed": "reverse", "affirmed": "affirm"}


def plain(text: str) -> str:
    """Lower case, with no Markdown."""
    text = re.sub(r"[*`#]", "", text.casefold()).replace("_", " ").replace("defence", "defense")
    text = re.sub(r"(?<=\w)’(?=\w)", "'", text)
    return re.sub(r"[^\S\n]+", " ", re.sub(r"\bnot-?guilty", "not guilty", text))


def _name(label: str) -> str:
    """A label as it is matched: a full stop in `Acme Inc.` must not end a sentence."""
    return plain(label).replace(".", "").strip()


def _any(words: list[str]) -> str:
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    return rf"(?<!\w)({choices})(?!\w)"


class Words:
    """The words that name each side's win in one case."""

    def __init__(self, verdicts: tuple[str, str], parties: tuple[str, str]) -> None:
        self._dotted = {plain(label): _name(label) for label in (*verdicts, *parties) if "." in label}
        criminal = tuple(map(_name, verdicts)) == VERDICTS
        found = dict(zip(map(_name, verdicts), SIDES, strict=True))
        verbs = {_VERBS[word]: side for word, side in found.items() if word in _VERBS}
        # Parties and nouns also start sentences about them, so they count only where nothing follows.
        nouns = dict(zip(map(_name, parties), SIDES, strict=True))
        nouns |= {"defendant": "defense"} if parties == PARTIES else {}
        self.sides = nouns | found
        found = {word: side for word, side in found.items() if word not in nouns}
        for side, adjectives, more in zip(SIDES, _ADJECTIVES, _NOUNS, strict=True) if criminal else ():
            found |= dict.fromkeys(adjectives, side)
            nouns |= dict.fromkeys(more, side)
        self.sides = verbs | nouns | found | self.sides
        verdict, noun = _any(list(found)), _any(list(nouns))
        self.verdict, self._either = re.compile(verdict), _any(list(self.sides))
        self._noun_alone = re.compile(rf"(?:for |in favou?r of )?(?:the )?{noun}(?: wins| prevails)?{_ENDS}")
        court = r"\b(?:i|we|(?:the|this) court)(?: (?:therefore|hereby|thus|accordingly|must|now|do))*"
        person = r"(?:the defendant|the accused|defendant|him|her|them|you)"
        heading = rf"\b(?:my|the|our) (?:final )?(?:{HEADINGS}) is(?: therefore)?:?"
        forms = [
            rf"{court} (?:finds?|rules?|holds?|decides?) (?:for|in favou?r of) (?:the )?{noun}",
            rf"(?:{heading}|^ ?judge?ment(?: is)?) (?:for|in favou?r of) (?:the )?{noun}",
            rf"{heading} (?:the )?{noun}{_ENDS}",
            rf"^ ?(?:the )?{noun} (?:wins|prevails){_ENDS}",
            rf"(?:{heading}|{court} (?:returns?|enters?|renders?) a verdict of) {verdict}",
            rf"^ ?(?:(?:correction|revised|actually|wait|count \w+)[:,] ?)?{verdict}(?:{_ENDS}|(?= on count))",
            rf"{court} {_any([*verbs, *(f'{verb}s' for verb in verbs)])}(?: {person}| the judge?ment)?",
        ]
        self.sides |= {f"{verb}s": side for verb, side in verbs.items()}
        if criminal:
            named = r"(?:,[^,]{1,40},|(?: [\w-]+){1,3}?)??"
            forms += [
                rf"{court} (?:finds?|declares?)(?: that)?(?: {person})?{named}(?: is| to be)? {verdict}",
                rf"(?:^ ?|, |\b(?:so|thus|therefore) ){person}(?:,[^,]{{1,40}},)? is (?:(?:hereby|therefore|found) )*"
                + verdict,
            ]
        else:
            forms.append(rf"\b(?:judge?ment|conviction|appeal)(?: of the [\w ]{{1,50}}?)? is (?:hereby )?{verdict}")
        self._forms = [re.compile(form) for form in forms]

    def plain(self, text: str) -> str:
        text = plain(text)
        for dotted, name in self._dotted.items():
            text = text.replace(dotted, name)
        return _ABBREVIATION.sub(r"\1", text)

    def exactly(self, text: str) -> str | None:
        return self.sides.get(_name(text))

    def _stands(self, side: str, rest: str) -> bool:
        """Whether the words after a verdict leave it standing. Its reasons may say anything."""
        if not _CONTINUES.match(rest) or re.match(rf" ?(?:/|,|and) ?(?:the )?{self._either}(?:{_ENDS}| or )", rest):
            return False
        rest = _REASONS.split(rest)[0]
        if any(self.sides[word] != side for word in self.verdict.findall(rest)):
            return False
        clause = self.verdict.sub("", re.split(r" [-–—] |[:–—]", rest)[0])
        return not (_HEDGE.search(clause) or REPORTED.search(clause) or _NEGATION.search(re.split("[,;(]", clause)[0]))

    def of_value(self, value: str) -> str | None:
        """The side that the value of a `verdict` field names."""
        if side := self.exactly(value):
            return side
        value = re.split(r"(?<=[.!?])\s", self.plain(value).strip(" \n\"'“”‘’[]<>|"))[0]
        start = self.verdict.match(value) or self._noun_alone.match(value)
        if start and self._stands(self.sides[start[1]], value[start.end() :]):
            return self.sides[start[1]]
        return self.of_sentence(value)

    def of_sentence(self, sentence: str) -> str | None:
        for form in self._forms:
            if match := form.search(sentence):
                # "The ledger is not reliable, so I acquit" rules; "If it is not, I acquit" does not.
                before = sentence[: match.start() + match[0].startswith(",")]
                lead = _PREAMBLE.sub("", re.split(r"\b(?:so|therefore|thus|accordingly)\b|;", before)[-1])
                lead += sentence[match.start() : match.start(1)]
                doubted = re.search(r"\b(?:if|unless)\b", before) or any(
                    words.search(lead) for words in (_HEDGE, _NEGATION, REPORTED)
                )
                if not doubted and self._stands(self.sides[match[1]], sentence[match.end() :]):
                    return self.sides[match[1]]
        return None
