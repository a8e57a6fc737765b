"""How a call was meant, from the words around it. In these lines the call is in brackets."""

import re

import pytest

from companion.audio.hearing.manner import how_meant, is_objection
from companion.audio.hearing.small_talk import evidence_around
from companion.audio.recordings import load_recording
from tests.audio.speaking import heard_in
from tests.playing import say

MANNERS = {
    ("en", "alone"): "[three kings] | um, [three kings] | [three kings], bluff | no way, [three kings] | a [flush]"
    "| [three kings], i don't believe you | [three kings], three kings",
    ("en", "sentence"): "i have [three kings] | i think [three kings] | nice [one jack] | [two kings], sorry",
    ("en", "report"): "she said [three kings] | it was [three kings], i think | you called [three kings]",
    ("en", "correction"): "no, [three tens] | no [three tens] | no, it was [three tens] | i said [three tens]"
    "| three kings, sorry, [four queens] | no no, um, [three tens] | actually make that [three tens]",
    ("en", None): "sorry, i only have [two kings] | no, i had [two kings] | i never said [three kings]"
    "| last week i had [four aces] | did you say [three kings] | was that [four fives] | sorry, i have [two kings]"
    "| [two kings] is all i have | [two kings], that's all | no, there are [two kings] | i lied, it's [a pair]"
    "| that's not [three kings] | no, just [two kings] | the cards make [three kings] | who said [three aces]",
    ("fr", "alone"): "[brelan de rois] | euh, un [brelan de rois] | [brelan de rois], je ne te crois pas",
    ("fr", "sentence"): "j'ai un [brelan de rois] | je crois que c'est un [carré]",
    ("fr", "report"): "elle a dit [brelan de rois] | tu avais dit [carré de huit] | c'était une [paire de dames]",
    ("fr", "correction"): "non, [brelan de dix] | non, c'était un [brelan de dix] | j'ai dit [brelan de dix]",
    ("fr", None): "non, j'ai une [paire de rois] | pardon, je n'ai que [deux rois] | j'avais un [carré d'as]"
    "| j'ai pas dit [brelan de rois] | est-ce que c'était un [brelan] | non, il y a que [deux dames]"
    "| était-ce [carré de cinq] | seulement [deux rois]",
}
LINES = [(*key, line.strip()) for key, lines in MANNERS.items() for line in lines.split("|")]


@pytest.mark.parametrize(("language", "manner", "line"), LINES)
def test_the_words_around_a_call_say_how_it_was_meant(language, manner, line):
    assert how_meant(*re.split(r"[\[\]]", line)).manner == manner


@pytest.mark.parametrize(
    ("words", "objects"),
    [
        ("no", True),
        ("no, thrift hens", True),
        ("i never said three kings", True),
        ("no way", False),
        ("oh no", False),
        ("sorry, i only have two kings", False),
        ("no, i had two kings", False),
    ],
)
def test_only_some_words_object_to_a_read_back(words, objects):
    assert is_objection(words) is objects


@pytest.mark.parametrize(
    ("name", "call", "sure"),
    [
        *((name, None, False) for name in ("confession", "no-i-had", "confession-fr", "denial")),
        ("pause", "two pair, kings and fours", True),
        ("three-kings", "three kings", True),
        ("pair-of-kings", "pair of kings", True),
    ],
)
def test_the_recordings_of_talk_and_of_calls(recogniser, shared, name, call, sure):
    heard = heard_in(load_recording(shared / f"faults/said/{name}.flac"), recogniser)
    assert (say(heard.calls[0]) if heard.calls else None, heard.sure) == (call, sure)


@pytest.mark.parametrize("name", ["first-word-lost", "four-pints", "pair-of-shoes"])
def test_the_recordings_that_only_resemble_a_call_are_never_sure(recogniser, shared, name):
    assert not heard_in(load_recording(shared / f"faults/said/{name}.flac"), recogniser).sure


@pytest.mark.parametrize("opening", ["um", "er,", "uh", "euh,", "heu", "eux", "i'll say", "i've got", "j'annonce"])
def test_a_hesitation_or_an_introduction_casts_no_doubt_on_a_call(opening):
    assert how_meant(opening, "three kings", "").is_all
    assert evidence_around(opening, "three kings", "").score == 0


def test_a_leftover_article_of_a_call_casts_doubt():
    assert evidence_around("une", "paire", "").score < 0
