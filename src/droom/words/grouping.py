"""Which typed answers count for one another."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from droom.words.judging import LIST_SIGN, LONGEST_PHRASE, judge
from droom.words.kinship import is_word, kin, long_forms
from droom.words.languages import Language
from droom.words.phrases import Phrase, phrase
from droom.words.slips import sound

_MOST_GROUPS_TRIED = 3
_FURTHEST_SLIP = 0.5
"""As a share of the letters."""


def group(answers: Sequence[str], language: str = "en") -> list[list[int]]:
    """Return the positions of the answers that count for one another, the largest group first.

    A group begins with its best wording. The order of `answers` does not change who is with whom.
    """
    phrases = [phrase(text[:LONGEST_PHRASE], language) for text in answers]
    spellings, texts = Counter(it.letters for it in phrases), Counter(answers)

    def rank(at: int) -> tuple[bool, int, int, str]:
        is_misspelt = not all(is_word(word, language) for word in phrases[at].words)
        return is_misspelt, -spellings[phrases[at].letters], -texts[answers[at]], answers[at]

    leaders, groups = _Leaders(language), defaultdict(list)
    led_by: dict[str, str] = {}
    for at in sorted(range(len(answers)), key=rank):
        if (letters := phrases[at].letters) not in led_by:
            led_by[letters] = leaders.place(answers[at], phrases[at])
        groups[led_by[letters]].append(at)
    return sorted(groups.values(), key=len, reverse=True)


class _Leaders:
    """Each group's first answer. Judging every pair would hold up the server, so few are tried."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._spellings: dict[str, str] = {}
        self._by_clue: dict[str, set[str]] = defaultdict(set)

    def place(self, text: str, answer: Phrase) -> str:
        """Return the leader that `text` counts for. If there is none, it becomes one."""
        clues = self._clues(answer)
        related = sorted({leader for clue in clues for leader in self._by_clue[clue]})
        tried = _nearest(answer, {leader: self._spellings[leader] for leader in related})
        for leader in dict.fromkeys(tried + _nearest(answer, self._spellings, _FURTHEST_SLIP)):
            if judge(leader, text, self._language) == "yes":
                return leader
        # As a theme, "cat/dog" would take in both the cats and the dogs.
        if not LIST_SIGN.search(text):
            self._spellings[text] = answer.folded
            for clue in clues:
                self._by_clue[clue].add(text)
        return text

    def _clues(self, answer: Phrase) -> set[str]:
        """What an answer shares with those that count for it, however unlike they are spelt."""
        words = answer.words[:1] + answer.words[-1:]
        roots = {root for word in words for root in kin(word, self._language) | long_forms(word)}
        return roots | {"".join(answer.in_digits), sound(answer.joined, self._language)}


def _nearest(answer: Phrase, spellings: dict[str, str], furthest: float = 1) -> list[str]:
    scorer, limit = OSA.normalized_distance, _MOST_GROUPS_TRIED
    found = process.extract(
        answer.folded, spellings, scorer=scorer, limit=limit, score_cutoff=furthest
    )
    return [leader for *_, leader in found]
