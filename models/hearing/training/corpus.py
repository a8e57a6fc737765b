"""The lines that the adapter is trained on: calls, bets, answers and other talk, and the voices that say them."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from companion.audio.hearing.phrases import amounts, call_phrases, listed, move_phrases, reply_phrases
from companion.audio.hearing.tokeniser import Tokeniser
from companion.games.prompt import card_prompt
from companion.language.calls import grammar_of, phrasings

from ..script import Line, any_call, any_move, items
from . import frames
from .rhymes import near_rhymes

KOKORO_VOICES = """af_alloy af_aoede af_heart af_jessica af_kore af_nicole af_nova af_river af_sky am_echo am_eric
    am_fenrir am_liam am_onyx am_puck am_santa bf_alice bf_isabella bf_lily bm_daniel bm_fable em_santa hf_beta hm_psi
    jf_alpha jf_gongitsune jf_tebukuro jm_kumo pm_santa zf_xiaobei zf_xiaoxiao zm_yunjian zm_yunxi zm_yunyang"""
ESPEAK_VOICES = "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3"
LINES = {
    "en": {"kokoro": 450, "piper": 1500, "pico": 1000, "espeak": 700, "flite": 1300},
    "fr": {"kokoro": 550, "piper": 900, "pico": 1900, "espeak": 1300},
}
"""None of these voices is among those for tuning or measuring."""
DRILLS = {
    "en": {"kokoro": 3000, "piper": 2500, "pico": 4000, "espeak": 2500, "flite": 5000},
    "fr": {"kokoro": 3200, "piper": 1200, "pico": 7000, "espeak": 3000},
}
"""Short lines, mostly near-rhymes. One that is seldom trained on is heard as the call, however clearly it is said."""
BETS = {
    "en": {"kokoro": 250, "piper": 300, "pico": 600, "espeak": 300, "flite": 900},
    "fr": {"kokoro": 300, "piper": 200, "pico": 1000, "espeak": 500},
}
"""Without these, the drills crowd out amounts that sound alike, such as "sixteen" and "sixty"."""
DRILLED_BY_LENGTH = {1: 0.3, 2: 1.0, 3: 0.3, 4: 0.15}
"""The chance that a call of so many words is kept as a drill."""
REPEATS = {"kokoro": 3.0, "piper": 1.6}
"""The natural voices are slow to speak, so they have fewer lines, and each is drawn this much more often."""
ANSWERS = ("yes", "no", "first", "second", "no-card", "bought", "flipped")
DIALOGUE = {"en": r'dialogId\(".*?", ".*?", "(.*)"\)', "fr": r'dialogStr\("(.*)"\)'}
MOST_WORDS_OF_TALK = 6
WORD_LISTS = {"en": "american-english-small", "fr": "french"}
Shares = dict[Callable[[], str], int]
"""Ways to make up a line, and how often each is used."""


def training_lines(language: str, packages: Path, tokeniser: Tokeniser) -> Iterator[tuple[Line, str, float]]:
    """Each line, what the model should write for it, and how often it is drawn."""
    writer = Writer(language, packages, tokeniser)
    sets = ("training", LINES, writer.everything), ("drills", DRILLS, writer.drills), ("bets", BETS, writer.bets)
    for name, counts, shares in sets:
        for engine, count in counts[language].items():
            writer.chance.seed(f"{name} {language} {engine}")
            for _ in range(count):
                spoken, written = writer.line(shares)
                voice, speed = _any_voice(engine, writer.chance), round(writer.chance.uniform(0.85, 1.3), 2)
                yield Line(spoken, voice, speed, "menteur", None), written, REPEATS.get(engine, 1.0)


def written_form(text: str) -> str:
    """In lower case, with a comma for every stop but the last."""
    clauses = (" ".join(clause.split()) for clause in re.split(r"[,.?!]", text.lower()))
    return ", ".join(filter(None, clauses))


class Writer:
    """Makes up lines. Talk comes from the dialogue of a game, Fish Fillets, which Debian has in both languages.

    In its texts a semicolon is a pause that may be said but is never written, and "~s" is written but never said.
    """

    def __init__(self, language: str, packages: Path, tokeniser: Tokeniser) -> None:
        self.chance, self._language = random.Random(), language
        scripts = "".join(path.read_text("utf-8") for path in sorted(packages.rglob("dialogs_fr.lua")))
        dialogue = " ".join(re.findall(DIALOGUE[language], scripts)).replace("’", "'").lower()
        sentences = (sentence.strip() for sentence in re.findall(r"[^,.?!]+[,.?!]", dialogue))
        self._talk = [
            one for one in sentences if re.fullmatch(r"[a-zà-ÿœ' -]{2,}.", one) and one.count(" ") < MOST_WORDS_OF_TALK
        ]
        self._calls = [phrase.text.split() for phrase in call_phrases(language)]
        self._cards = [
            phrase.text
            for phrase in reply_phrases([one.phrases for one in card_prompt("", (), True).replies[:-1]], language)
        ]
        self._words = grammar_of(language)
        self._answers = [text for key in ANSWERS for text in self._listed(key)]
        self._answers += [
            name for names in (*self._words.suits.values(), *self._words.ranks.values()) for name in names
        ]
        listed_words = (packages / "usr/share/dict" / WORD_LISTS[language]).read_text("utf-8")
        ordinary = re.findall(r"(?m)^[a-zà-ÿœ]{3,7}$", listed_words)
        ordinary.sort(key=lambda word: (len(tokeniser.tokens(f" {word}")), len(word)))  # common spellings first
        said = [phrase.text for phrase in (*call_phrases(language), *move_phrases(language))] + self._listed("shouts")
        said += frames.OTHER_SOUNDS[language].values()
        own = sorted({word for word in " ".join(said).split() if re.fullmatch(r"[\w']{3,}|as", word)})
        self._rhymes = near_rhymes(own, ordinary, language)
        self.drills: Shares = {
            lambda: self._with_a_rhyme(self._drill()): 38,
            lambda: self._with_a_rhyme(re.sub("[~.]", "", self._count_and_rank())): 30,
            lambda: self._drill() + self._one_of("..!?"): 20,
            self._count_and_rank: 7,
            self._answer: 5,
        }
        self.bets: Shares = {self._move: 1, self._move_with_an_amount: 1}
        self.everything: Shares = {
            self._call_in_a_sentence: 36,
            self._count_and_rank: 5,
            self._disowned_call: 8,
            self._near_rhyme: 32,
            self._move: 20,
            self._like_a_move: 5,
            self._shout: 3,
            self._answer: 6,
            self._piece: 4,
            self._plain_talk: 6,
            self._talk_like_a_call: 3,
        }

    def line(self, shares: Shares) -> tuple[str, str]:
        """What is said, and what is written."""
        text = self.chance.choices(list(shares), list(shares.values()))[0]()
        spoken = re.sub("~e?s", "", text).replace(";", self._one_of((",", "")))
        for word, sounds in frames.OTHER_SOUNDS[self._language].items():
            spoken = re.sub(rf"\b{word}\b", self._one_of((word, word, *items(sounds))), spoken)
        return spoken, written_form(re.sub("[;~]", "", text))

    def _call(self, commonest_share: float = 0.35) -> str:
        ways = phrasings(any_call(self.chance, self._one_of(("liars", "menteur"))), self._language)
        return (ways[0] if self.chance.random() < commonest_share else self._one_of(ways)).replace(",", ";")

    def _short_call(self) -> str:
        return min((self._call(0.2) for _ in range(3)), key=lambda call: abs(call.count(" ") - 1.4))

    def _drill(self) -> str:
        """A short call, put a common way. Only those have near-rhymes that anybody says."""
        while True:
            call = self._call(0.7)
            if self.chance.random() < DRILLED_BY_LENGTH.get(len(call.split()), 0):
                return call

    def _call_in_a_sentence(self) -> str:
        openers = items(frames.BEFORE[self._language])
        corrected = f"{self._short_call()}, {self._one_of(openers[: frames.CORRECTING])}"
        before = self._pick({"": 68, self._one_of(openers): 26, self._plain_talk(): 3, corrected: 3})
        after = self._pick({".": 50, "!": 18, "?": 15, self._frame(frames.AFTER): 14, f". {self._plain_talk()}": 3})
        return (
            f"{before} {self._short_call() if before and self.chance.random() < 0.5 else self._call()}{after}".strip()
        )

    def _count_and_rank(self) -> str:
        """Like "three seven": a final s is often dropped, or lost in the microphone."""
        count, rank = (self._words.ranks[self.chance.randint(2, most)] for most in (5, 14))
        plural = rank[1].removeprefix(rank[0])
        return f"{count[0]}; {rank[0]}{plural and f'~{plural}'}."

    def _disowned_call(self) -> str:
        return self._frame(frames.DISOWNING).format(self._short_call())

    def _near_rhyme(self) -> str:
        """A call, or sometimes a move or a shout, with one word changed for another that sounds like it."""
        phrase = self._pick({self._short_call(): 8, self._a_move(): 1, self._one_of(self._listed("shouts")): 1})
        return self._with_a_rhyme(phrase)

    def _with_a_rhyme(self, phrase: str) -> str:
        words = phrase.replace(";", "").split()
        places = [place for place, word in enumerate(words) if self._rhymes.get(word)]
        if places:
            place = places[-1] if self.chance.random() < 0.8 else self.chance.choice(places)
            rhymes = self._rhymes[words[place]]
            words[place] = rhymes[int(len(rhymes) * self.chance.random() ** 2)]
        return " ".join(words) + self._one_of("..!?")

    def _a_move(self) -> str:
        return any_move(self.chance, self._language).text

    def _move(self) -> str:
        move = any_move(self.chance, self._language)
        has_amount = move.text.endswith(tuple(f" {words}" for words in amounts(self._language)))
        text = f"{move.text} {self._listed('chips')[0]}" if has_amount and self.chance.random() < 0.1 else move.text
        return self._pick({"{}.": 60, "{}!": 20, self._frame(frames.AROUND_A_MOVE): 20}).format(text)

    def _move_with_an_amount(self) -> str:
        """One of the amounts that are a single word."""
        amount = self._one_of([words for words in amounts(self._language) if " " not in words])
        return f"{self._opening_of_a_bet()} {amount}{self._one_of('..!')}"

    def _opening_of_a_bet(self) -> str:
        return self._one_of(self._listed(self._one_of(("bet", "raise", "raise-to")))[:2])

    def _like_a_move(self) -> str:
        large = self._frame(frames.LARGE_AMOUNTS).format(self._one_of(list(amounts(self._language))[1:10]))
        opening = self._opening_of_a_bet()
        run_on = " ".join([*self._a_move().split()[:2], *self._plain_talk().split()[-3:]])
        return self._pick({f"{opening} {large}.": 4, self._frame(frames.LIKE_A_MOVE): 4, run_on: 2})

    def _shout(self) -> str:
        shouts = self._listed("shouts")
        return f"{self._one_of(shouts[:3] * 3 + shouts)}!"

    def _answer(self) -> str:
        yes_or_no = self._listed("yes")[:2] + self._listed("no")[:1] * 2
        return self._one_of(self.chance.choice((self._cards, self._answers, yes_or_no))) + self._one_of(".!")

    def _piece(self) -> str:
        """The words on one side of a pause, so that the model does not learn to finish every call begun."""
        words = self._pick({self._call(): 2, self._disowned_call(): 1, self._a_move(): 1}).replace(";", "").split()
        cut = self.chance.randint(1, max(1, len(words) - 1))
        return " ".join(self.chance.choice((words[:cut], words[-cut:]))).strip(" ,.?!") or words[0]

    def _plain_talk(self) -> str:
        return self._one_of(self._talk)

    def _talk_like_a_call(self) -> str:
        words, call = self._plain_talk().split(), self.chance.choice(self._calls)
        start, place = self.chance.randrange(len(call)), self.chance.randrange(len(words))
        words[place:place] = call[start : start + self.chance.choice((1, 1, 2, 3))]
        return " ".join(words)

    def _listed(self, key: str) -> list[str]:
        return listed(f"hearing-{key}", self._language)

    def _frame(self, lists: dict[str, str]) -> str:
        return self._one_of(items(lists[self._language]))

    def _one_of(self, texts: Sequence[str]) -> str:
        return self.chance.choice(texts)

    def _pick(self, shares: dict[str, int]) -> str:
        return self.chance.choices(list(shares), list(shares.values()))[0]


def _any_voice(engine: str, chance: random.Random) -> str:
    first, second = chance.sample(KOKORO_VOICES.split(), 2)
    voices = {
        "kokoro": [first, f"{first}+{second}", f"{first}+{second}"],
        "piper": ["john", "john", "ljspeech"],
        "pico": ["pico"],
        "espeak": [f"espeak+{variant}" for variant in ESPEAK_VOICES.split()],
        "flite": ["flite+awb", "flite+kal16", "flite+rms", "flite+slt"],
    }
    return chance.choice(voices[engine])
