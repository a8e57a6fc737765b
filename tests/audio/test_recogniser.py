"""The real model, on espeak-ng's voice. `make measure` gives the figures, on better voices and in noise."""

import json
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from companion.audio.hearing import download
from companion.audio.hearing.evidence import Evidence
from companion.audio.hearing.heard import Heard, Wanted
from companion.audio.hearing.model import SpeechModel
from companion.audio.hearing.phrases import Phrase, call_phrases, has_everyday_rhymes, phrases_with_kickers
from companion.audio.hearing.search import Reading
from companion.audio.hearing.small_talk import evidence_around
from companion.audio.hearing.utterances import find_utterances
from companion.audio.hearing.whisper import Transcriber
from companion.audio.recordings import RATE, to_wav
from companion.cli import companion
from companion.games.liars import LiarsRules
from companion.games.menteur import MenteurRules
from companion.language.calls import read_call
from companion.poker.bets import BettingMove
from companion.settings.model import Settings
from tests.audio.speaking import heard_in, said, wav_of
from tests.playing import say


@pytest.mark.parametrize("language", ["en", "fr"])
def test_what_is_listened_for_is_what_the_typed_reader_reads(language):
    phrases = list(call_phrases(language))
    longer = [one for phrase in phrases[1::250] for one in phrases_with_kickers(phrase)]
    assert len(longer) > 50
    for phrase in (*phrases[::23], *longer[::37]):
        assert read_call(phrase.text, language) == phrase.meaning, phrase.text


@pytest.mark.parametrize(
    ("language", "words", "call"),
    [
        ("en", "Three kings? Bluff!", "three kings"),
        ("en", "Straight, nine high? What utter nonsense.", "straight, nine high"),
        ("en", "Queens with a king and a seven.", "pair of queens with king and seven"),
        ("en", "I think she said queens full of sevens.", "queens full of sevens"),
        ("en", "Three sevens with an ace and a ten.", "three sevens with ace and ten"),
        ("en", "Three kings, sorry, four queens.", "four queens"),
        ("fr", "Double paire aux cinq par les quatre avec un dix.", "two pair, fives and fours with ten"),
        ("fr", "Brelan de rois.", "three kings"),
        ("fr", "Carré de valets ? Menteur !", "four jacks"),
    ],
)
def test_the_call_is_found_in_a_sentence(recogniser, language, words, call):
    heard = heard_in(said(words, language), recogniser)
    assert say(heard.meaning) == call


@pytest.mark.parametrize(
    ("language", "words", "move"),
    [
        ("en", "Bet five.", BettingMove("bet", 5)),
        ("en", "I raise to twelve.", BettingMove("raise_to", 12)),
        ("en", "Raise twenty one.", BettingMove("raise", 21)),
        ("en", "Bet fifteen.", None),
        ("fr", "Je mise quatre.", BettingMove("bet", 4)),
        ("fr", "Je suis désolé.", None),
        ("en", "I call.", BettingMove("match")),
        ("en", "Call me a taxi.", None),
        ("fr", "Je relance de trois.", BettingMove("raise", 3)),
        ("fr", "Je me couche.", BettingMove("fold")),
    ],
)
def test_bets_are_heard_in_either_language(recogniser, language, words, move):
    heard = recogniser.hear(find_utterances(said(words, language)), Wanted(bets=True))
    assert (heard.meaning if heard.sure else None) == move


def test_a_call_is_found_between_two_remarks(recogniser):
    remarks = [said(words)[RATE // 4 : -RATE // 4] for words in ("Who wants a drink?", "Three kings.", "It is late.")]
    assert say(heard_in(np.pad(np.concatenate(remarks), RATE), recogniser).meaning) == "three kings"


def test_a_clear_call_outlives_talk_that_ended_on_a_word_of_a_call(recogniser, monkeypatch):
    first, call = find_utterances(np.concatenate([said("Six."), said("King high.")]))
    read, nothing = recogniser.read, [Reading(None, Evidence(is_no_call=1))]
    monkeypatch.setattr(recogniser, "read", lambda one, wanted: read(one, wanted) if one is call else (nothing, " six"))
    heard = recogniser.hear([first, call], Wanted())
    assert (heard.words, heard.sure) == ("king high", True)


def test_the_lowest_straight_is_that_of_tonights_deck(recogniser):
    heard = [heard_in(said("petite suite", "fr"), recogniser, MenteurRules(deck=size)) for size in (32, 52)]
    assert [say(one.meaning) for one in heard] == ["straight, ten high", "straight, five high"]


def test_a_call_against_the_rules_is_not_bent_into_another(recogniser):
    heard = heard_in(said("Five kings."), recogniser, LiarsRules(twos_wild=False))
    assert heard.calls == []
    assert "no card is wild" in say(heard.refusal)


def test_a_short_phrase_in_a_strange_sentence_is_never_sure(recogniser):
    assert not heard_in(said("He dresses like a queen."), recogniser).sure


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Three kids."),
        ("en", "Two bases."),
        ("en", "Four lines."),
        ("en", "A pair of keys."),
        ("fr", "Deux fêtes."),
        ("fr", "Trois cartes."),
    ],
)
def test_these_near_rhymes_are_not_taken_for_a_sure_call(recogniser, language, words):
    assert not heard_in(said(words, language), recogniser).sure


@pytest.mark.parametrize(("before", "word", "is_sure"), [("", " three", True), (" three", " kings", False)])
def test_a_call_is_doubtful_if_it_nearly_went_on_with_another_word(recogniser, monkeypatch, before, word, is_sure):
    """Talk just before a call makes the model unsure of its first word, and that must not count."""
    tokens, after = recogniser._tokeniser.tokens, Transcriber.after

    def hesitant(self, line):
        chances = after(self, line).copy()
        if line == tokens(before):
            chances[:] = -30
            chances[[*tokens(f"{word} kids")]] = np.log([0.7, 0.3])
        return chances

    monkeypatch.setattr(Transcriber, "after", hesitant)
    heard = heard_in(said("Three kings."), recogniser)
    assert (heard.words, heard.sure) == ("three kings", is_sure)


def test_only_a_short_phrase_of_everyday_words_is_suspected_of_being_a_rhyme():
    phrases = {phrase.text: phrase for language in ("en", "fr") for phrase in call_phrases(language)}
    suspected = ["a pair of kings", "full house", "une paire de trois"]
    others = ["queens full of sevens", "quinte flush au roi", "ten high", "hauteur neuf", "un brelan de dames"]
    assert [text for text in suspected + others if has_everyday_rhymes(phrases[text])] == suspected


@pytest.mark.parametrize(
    ("lead_in", "transcript", "is_offered"),
    [(" she said", " she said quads", True), (" over the road,", " over the road, quads", False), ("", " cods", False)],
)
def test_a_faint_call_with_no_rank_is_offered_if_it_is_all_that_was_said(
    recogniser, monkeypatch, lead_in, transcript, is_offered
):
    quads = Phrase("quads", read_call("quads", "en"), "en")
    faint = Reading(quads, Evidence(is_no_call=1), recogniser._tokeniser.tokens(lead_in))
    monkeypatch.setattr(recogniser, "read", lambda *_: ([faint, Reading(None, faint.evidence)], transcript))
    heard = recogniser.hear(find_utterances(said("Quads.")), Wanted())
    assert (heard.meaning, heard.sure) == (quads.meaning if is_offered else None, False)


@pytest.mark.parametrize("seed", range(4))
def test_knocks_on_the_table_are_no_call_and_no_shout(recogniser, seed):
    random, time = np.random.default_rng(seed), np.arange(RATE // 3) / RATE
    knocks = [np.sin(2 * np.pi * hertz * time) * np.exp(-15 * time) for hertz in random.uniform(220, 400, 3)]
    sound = np.pad(np.concatenate(knocks), RATE // 2) / 2 + random.normal(0, 0.002, 2 * RATE - 1)
    utterances = find_utterances(sound.astype(np.float32))
    heard = [recogniser.hear_after(Heard(), one, Wanted()) for one in utterances]
    assert {(one.meaning, one.shouts) for one in heard} == {(None, False)}


@pytest.mark.parametrize("transcript", ["", " that five"])
def test_a_bet_is_never_sure_if_the_model_wrote_other_words_or_none(recogniser, monkeypatch, transcript):
    utterances, read = find_utterances(said("Bet five.")), recogniser.read
    assert recogniser.hear(utterances, Wanted(bets=True)).sure
    monkeypatch.setattr(recogniser, "read", lambda *given: (read(*given)[0], transcript))
    assert not recogniser.hear(utterances, Wanted(bets=True)).sure


@pytest.mark.parametrize(("ending", "is_sure"), [(", please", True), (", the test is over", False)])
def test_a_move_with_no_amount_is_doubtful_if_a_remark_goes_on_from_it(recogniser, monkeypatch, ending, is_sure):
    check = Phrase("check", BettingMove("check"), "en")
    reading = Reading(check, Evidence(variety=3), ending=recogniser._tokeniser.tokens(ending))
    readings = [reading, Reading(None, Evidence(is_no_call=1))]
    monkeypatch.setattr(recogniser, "read", lambda *_: (readings, f" check{ending}"))
    heard = recogniser.hear(find_utterances(said("Check.")), Wanted(bets=True))
    assert (heard.meaning, heard.sure) == (check.meaning, is_sure)


@pytest.mark.parametrize(
    ("lead_in", "is_sure"),
    [
        (" sorry, a lonely half,", False),
        (" i confuse, i have", False),
        (" pardon, je suis mal,", False),
        (" over the road,", True),
        (" over the road, no,", True),
        (" no, you're lying,", True),
        (" okay, i have", True),
    ],
)
def test_a_call_is_doubtful_after_what_may_be_a_misheard_confession(recogniser, monkeypatch, lead_in, is_sure):
    kings = Phrase("two kings", read_call("two kings", "en"), "en")
    reading = Reading(kings, Evidence(variety=3), recogniser._tokeniser.tokens(lead_in))
    readings = [reading, Reading(None, Evidence(is_no_call=1))]
    monkeypatch.setattr(recogniser, "read", lambda *_: (readings, f"{lead_in} two kings"))
    heard = recogniser.hear(find_utterances(said("Two kings.")), Wanted())
    assert (heard.meaning, heard.sure) == (kings.meaning, is_sure)


def test_talk_and_noise_are_no_call(recogniser):
    noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    for sound in (said("I need a new pair of glasses."), said("Flush the toilet."), noise):
        assert heard_in(sound, recogniser).meaning is None


@pytest.mark.parametrize(("phrase", "ending", "strange"), [("brelan", " d'as", 1), ("brelan d'as", ", tu as dit", 0)])
def test_a_rank_left_over_after_a_phrase_counts_against_it(phrase, ending, strange):
    assert evidence_around("", phrase, ending).strange_words == strange


def test_hear_prints_a_line_for_each_recording_and_goes_on_past_a_bad_one(models, tmp_path):
    (tmp_path / "settings.toml").write_text(f'[sound]\nmodels = "{models}"')
    files = {"broken.wav": b"RIFF", "call.wav": wav_of("Pair of queens."), "silent.wav": to_wav(np.zeros(RATE))}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    options = ["--json", "--game", "liars", "--data-dir", str(tmp_path), *(str(tmp_path / name) for name in files)]
    result = CliRunner().invoke(companion, ["hear", *options], standalone_mode=False)
    call, silent = map(json.loads, result.stdout.splitlines())
    assert (call["call"], call["sure"], call["alternatives"]) == ("pair of queens", True, [])
    assert (silent["call"], silent["sure"], silent["message"]) == (None, False, "Nothing was said.")
    assert "broken.wav: That is not a whole sound recording" in result.stderr
    assert result.return_value == 1


def test_the_model_is_prepared_from_copied_files_in_place_of_an_earlier_one(models, tmp_path, monkeypatch):
    for name in (download.WEIGHTS, download.VOCABULARY, download.MARKS):
        (tmp_path / name).symlink_to(download.hf_hub_download(download.MODEL, name, revision=download.REVISION))
    (earlier := tmp_path / download.EARLIER_FOLDERS[0]).mkdir()
    monkeypatch.setattr(download, "hf_hub_download", None)
    recogniser = SpeechModel(Settings.model_validate({"sound": {"models": str(tmp_path)}}), 1).load_or_download(print)
    assert say(heard_in(said("Three kings."), recogniser).meaning) == "three kings"
    assert not earlier.exists()


def test_a_model_with_an_earlier_adapter_is_updated_or_else_kept(models, tmp_path, monkeypatch):
    model, told = SpeechModel(Settings.model_validate({"sound": {"models": str(tmp_path)}}), 1), []
    shutil.copytree(models / model.folder.name, model.folder, ignore=shutil.ignore_patterns(download.MADE_WITH))
    with monkeypatch.context() as offline:
        offline.setattr(download, "hf_hub_download", None)
        assert say(heard_in(said("Three kings."), model.load_latest(told.append)).meaning) == "three kings"
    assert "could not be downloaded" in told[-1] and not download.has_latest_adapter(model.folder)
    model.load_latest(told.append)
    assert download.has_latest_adapter(model.folder)
