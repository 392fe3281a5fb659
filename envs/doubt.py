"""The small English words that stop a statement from being plainly asserted.

The readers of rulings and answers accept only a few forms. Where a form has room for free words, such as a unit or a
reason, none of these may stand there.
"""

import re

NEGATION = r"\w+n't|not|no|nor|never|none|nothing|nobody|neither|cannot|unable|hardly|scarcely|barely|false|wrong\w*"
HEDGE = (
    r"if|unless|whether|either|or|would|might|may|could|should|maybe|perhaps|possibl[ey]|probabl[ey]|(?:un)?likely"
    r"|arguably|suppos\w+|assum\w+|provided|hypothetical\w*|unclear|unsure|uncertain|undecided|pending|partly|partially"
    r"|until|tempted|guess\w*|seem\w*|apparently|presumably|almost|nearly|tentative\w*|provisional\w*|preliminary"
    r"|(?<![\w,] )were|had (?:I|it|he|she|they)|placeholder"
    r"|non-binding|straw poll|draft|imagine|pretend\w*|for now|so far|at first|initial\w*"
)
ATTRIBUTION = (
    r"says?|said|argue[sd]?|claim(?:s|ed)?|ask(?:s|ed)|urge[sd]|told|tells|wants?|insists?|contends?|wrote|writes"
    r"|assert(?:s|ed)?|maintains?|according|demand(?:s|ed)?|request(?:s|ed)?|seeks|alleg\w+|believes|thinks|hopes"
    r"|propose[sd]|example|sample|format|template|quote[sd]?|(?:lower|trial) court|court below|view|version|story"
)
RETRACTION = (
    r"actually|wait|correction|oops|scratch that|on (?:reflection|second thoughts?)|reconsider\w*|kidding|joking"
    r"|i (?:meant?|disagree|retract|withdraw|take (?:it|that) back|was (?:wrong|mistaken))|incorrect|never ?mind"
    r"|(?:that|this|which|it)(?: is|'s| was) (?:wrong|not (?:right|correct|true|so|my)|what|only|just)"
    r"|(?:that|this|it)(?: is|'s| was) an? (?:mistake|error|guess)|my (?:mistake|error|bad)|hm+|hold on|make that"
    r"|(?:chang|switch|revis)(?:e|ed|ing)? (?:my|it|that|to)|(?<![\w,] )no(?=[,.!] )|should have (?:said|written)"
    r"|(?:that|this|which|it) (?:would|can't|cannot|isn't)|or (?:so|maybe|perhaps|not)|so (?:says?|goes|runs)|not sure"
)


def any_of(*kinds: str) -> re.Pattern[str]:
    return re.compile(rf"\?|\b(?:{'|'.join(kinds)})\b", re.I)


DOUBT = any_of(NEGATION, HEDGE, ATTRIBUTION, RETRACTION)
UNASSERTED = any_of(HEDGE, ATTRIBUTION, RETRACTION)
"""A reason may deny things, but may not be supposed or be somebody else's."""
TAKEN_BACK = re.compile(rf"\b(?:{RETRACTION})\b", re.I)
