"""The table's side of the conversation, a step at a time and with no threads."""

import numpy as np
import pytest

from companion.audio.devices.folders import FolderSpeaker
from companion.audio.dialogue import Dialogue
from companion.audio.hearing.heard import Heard
from companion.audio.hearing.phrases import reply_phrases
from companion.audio.hearing.utterances import find_utterances
from companion.audio.recordings import RATE, load_recording
from companion.audio.speaking.announcer import Announcer
from companion.audio.speaking.preferences import Preferences, Spelling
from companion.audio.speaking.voice import CHIMES, chime, speak
from companion.games.prompt import card_prompt
from companion.language.calls import read_call
from tests.audio.speaking import lines_in, said
from tests.mayhem import BEN, Dealing


class Scripted:
    """A recogniser that hears what it is told to."""

    def __init__(self, call=None, *alternatives, **flags):
        self.heard = Heard(call and read_call(call), not alternatives, tuple(map(read_call, alternatives)), **flags)

    def hear_after(self, *_):
        return self.heard


class Talking:
    """It has a clock of its own, and is the announcer's voice."""

    def __init__(self, play, folder):
        self.play, self.folder, self.now = play, folder, 0.0
        play.table.clock = lambda: self.now
        self.preferences = Preferences(play.table, "en")
        self.announcer = Announcer(play.table, FolderSpeaker(folder, play.table.clock), self.preferences, self)
        self.dialogue = Dialogue(play.table, self.announcer)

    def sound_of(self, words, language):
        return speak(words, language)

    def prepare(self, lines, language): ...

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.announcer.step(self.now)
            self.dialogue.step(self.now)

    def hears(self, recogniser, words="something", language="en", pause=1.0):
        self.wait(0.1)
        self.picks_up(said(words, language), recogniser, pause)

    def picks_up(self, sound, recogniser, pause=1.0):
        for utterance in find_utterances(sound, self.now):
            self.wait(utterance.end - self.now)
            self.dialogue.take(utterance, recogniser)
        self.wait(pause)

    @property
    def lines(self):
        self.wait(0.1)
        return [line for line in lines_in(self.folder) if line]

    @property
    def call(self):
        return (self.play.view["challenge"]["call"] or {}).get("text")


@pytest.fixture
def talk(play, tmp_path, espeak):
    talking = Talking(play, tmp_path / "speaker")
    play.start("liars", players=2, twos_wild=False)
    play.challenge(2)
    return talking


def test_a_round_is_a_call_read_back_a_moment_and_a_verdict(talk, play):
    talk.hears(Scripted("pair of kings"))
    play.see("Ks Kd")
    assert (talk.lines, play.loser) == (["Pair of kings?"], None)
    talk.wait(3)
    assert "Ben loses" in talk.lines[1]


def test_a_confession_leaves_the_call_and_a_correction_replaces_it(talk, play, recogniser):
    talk.hears(recogniser, "Three kings.", pause=3)
    talk.hears(recogniser, "Sorry, I only have two kings.", pause=0.5)
    assert talk.call == "three kings"
    talk.hears(recogniser, "No, three queens.")
    assert (talk.lines[0], talk.lines[-1]) == ("Three kings?", "Three queens?")
    assert "three queens" in play.view["notice"]


def test_a_call_in_the_other_language_is_read_back_in_the_tables_own(talk, recogniser):
    talk.hears(recogniser, "Brelan de rois.", "fr")
    talk.preferences.change({"language": "fr"})
    talk.wait(3)
    talk.hears(recogniser, "No, four queens.")
    assert [line.split()[:3] for line in talk.lines] == [["Three", "kings?"], ["Carré", "de", "dames"]]


def test_the_rest_of_a_call_completes_it(talk, play, recogniser):
    play.start("menteur")
    play.challenge(2)
    talk.hears(recogniser, "Two pair.", pause=0.6)
    talk.hears(recogniser, "Kings and fours.")
    assert talk.call == "two pair, kings and fours"


@pytest.mark.parametrize(
    ("first", "second", "call"),
    [("I never said two pair.", "Kings and fours.", None), ("Last week I had four aces.", "Three tens.", "three tens")],
)
def test_a_denial_takes_in_its_own_ending_but_not_the_next_call(talk, recogniser, first, second, call):
    talk.hears(recogniser, first, pause=0.4)
    talk.hears(recogniser, second)
    assert talk.call == call


def test_it_does_not_obey_its_own_voice(talk, play):
    talk.hears(Scripted("pair of kings", "pair of queens"), pause=0.4)
    (question,) = talk.lines
    own_voice = 0.2 * speak(question, "en")
    talk.picks_up(np.pad(own_voice, RATE // 5), Scripted("pair of queens"))
    assert (talk.lines, talk.call) == ([question], "pair of kings")
    talk.hears(Scripted("pair of queens"), "Pair of queens.")
    assert talk.call == "pair of queens"


@pytest.mark.parametrize(("words", "loser"), [("The king of diamonds.", 2), ("Queen.", 1)])
def test_a_question_about_a_card_is_answered_aloud(talk, play, recogniser, words, loser):
    play.do("call", call="pair of kings")
    play.see("Ks Kd/Qd")
    talk.wait(7)
    assert talk.lines[-1].endswith("Is this the king of diamonds or the queen of diamonds?")
    talk.hears(recogniser, words)
    assert play.loser == loser


def test_mayhem_names_the_leader_and_asks_about_a_draw(talk, play, recogniser):
    deal = Dealing(play)
    deal.start()
    deal.see("7c a1:Ks")
    assert "Ann" in talk.lines[-1]
    deal.see("7c a1:Ks %b1:6h/6d")
    talk.wait(6)
    talk.hears(recogniser, "The six of diamonds.", pause=4)
    assert talk.lines[-1].endswith("Did Ben buy that card, or flip it?")
    talk.hears(recogniser, "Flipped.")
    assert (deal.row(BEN)[0], play.view["pot"], play.view["question"]) == ("6d", 2, None)


def test_mayhems_bets_need_no_phone(talk, play, recogniser):
    deal = Dealing(play)
    deal.start()
    deal.see("7c a1:Ks")
    talk.wait(3)
    talk.hears(recogniser, "Bet five.", pause=4)
    talk.hears(recogniser, "Je suis.", "fr")
    assert play.view["pot"] == 12


def test_every_card_can_be_named_in_an_answer():
    replies = card_prompt("", (), is_open=True).replies
    for language, joker, ace in (("en", "the joker", "the ace of hearts"), ("fr", "le joker", "l'as de cœur")):
        phrases = reply_phrases([reply.phrases for reply in replies], language)
        cards = {phrase.text: str(replies[phrase.meaning].command.card) for phrase in phrases}
        assert (cards[joker], cards[ace], len({*cards.values()} - {"None"})) == ("JK", "Ah", 53)


def test_after_two_failures_it_hands_over_and_does_not_nag(talk, play):
    play.do("call", call="pair of kings")
    play.see("Ks Kd/Qd")
    talk.wait(7)
    asked = len(talk.lines)
    for _ in range(4):
        talk.hears(Scripted(), pause=6)
    again, hand_over = talk.lines[asked:]
    assert again.startswith("Sorry? Is this the king")
    assert "phone" in hand_over


def test_it_asks_for_the_call_once(talk, play):
    play.see("Ks")
    talk.wait(10)
    play.see("Ks Kd")
    talk.wait(10)
    assert talk.lines == ["What was the call?"]


def test_logged_calls_are_heard_in_turn_and_a_repeated_one_is_not_a_raise(talk, play):
    play.start("liars", players=2, log_calls=True)
    for heard in (Scripted("ace high"), Scripted("ace high", "two aces"), Scripted("two kings")):
        talk.hears(heard, pause=3)
    talk.hears(Scripted("two tens", manner="correction"))
    calls = [(call["seat"], call["call"]["text"]) for call in play.view["calls"]]
    assert calls == [(1, "ace high"), (2, "pair of tens")]


def test_chimes_only_and_the_volume_are_kept(talk, play):
    assert talk.lines == []
    talk.preferences.change({"volume": 40, "chimes_only": True})
    play.restart()
    again = Talking(play, talk.folder)
    play.do("call", call="ace high")
    assert again.lines == []
    usual, quiet = (abs(load_recording(talk.folder / name)).max() for name in ("1.wav", "2.wav"))
    assert 0 < quiet < usual / 3


@pytest.mark.parametrize("chimes_only", [False, True])
def test_a_read_back_has_its_chime_only_if_it_has_no_words(talk, chimes_only):
    talk.preferences.change({"chimes_only": chimes_only})
    talk.hears(Scripted("three kings"))
    played = load_recording(talk.folder / f"{len(lines_in(talk.folder))}.wav")
    expected = chime(CHIMES["call"]) if chimes_only else speak("Three kings?", "en")
    assert len(played) == pytest.approx(len(expected), abs=RATE / 50)


def test_a_name_is_said_by_its_spelling_and_shown_as_it_was(talk, play):
    talk.preferences.spell(Spelling(name="Ben", spelling="Ben wah"))
    view = play.do("concede", seat=2)
    assert ("Ben wah" in talk.lines[-1], "wah" in str(view)) == (True, False)


@pytest.mark.parametrize("name", ["--help", "[[h@l'oU]]", "<audio src='x'/>", "\x0180S", "$(true)"])
def test_a_name_is_only_ever_read_out(espeak, name):
    """As an option, phonemes, markup or a command, it would be left out, or change the pace of what follows."""
    plain, named = len(speak("loses, and deals", "en")), len(speak(f"{name} loses, and deals", "en"))
    letters = len(speak(" ".join(filter(None, name.strip("\x01[]<>").split())) + " loses, and deals", "en"))
    assert plain < named == pytest.approx(letters, rel=0.1)
