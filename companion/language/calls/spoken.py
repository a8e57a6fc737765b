"""The ways in which a call is said aloud, for a listener to expect."""

import re
from dataclasses import replace

from companion.poker.calls import Call

from .vocabulary import Vocabulary, vocabulary_of


def phrasings(call: Call, language: str) -> tuple[str, ...]:
    """The ways in which people say `call`, with numbers in words, commonest first. `read_call` reads each back.

    >>> from companion.poker.calls import Kind
    >>> phrasings(Call(Kind.PAIR, (14,)), "fr")[:2]
    ("paire d'as", "une paire d'as")
    """
    vocabulary = vocabulary_of(language)
    speech = vocabulary.speech
    said = _without_kickers(replace(call, ranks=call.ranks[: call.kind.ranks_named]), vocabulary)
    if call.kickers:
        names = [vocabulary.ranks[rank][0] for rank in call.kickers]
        kickers = _listed(names, speech.last_joiner)
        a_kickers = _listed([f"{speech.article} {name}" for name in names], speech.last_joiner)
        said = [
            template.format(call=phrase, kickers=kickers, a_kickers=a_kickers)
            for phrase in said
            for template in _split(speech.kicker_templates)
        ]
    for pattern, contraction in speech.contractions:
        said = [re.sub(pattern, contraction, phrase) for phrase in said]
    return tuple(dict.fromkeys(said))


def _without_kickers(call: Call, vocabulary: Vocabulary) -> list[str]:
    speech = vocabulary.speech
    templates = _split((speech.suited_templates if call.suit else speech.templates)[call.kind, len(call.ranks)])
    names = _split(speech.names.get(replace(call, suit=None), ""))
    names = [name for name in names if ("{suit" in name) == bool(call.suit)]
    templates = [name[1:] for name in names if name[0] == "*"] + templates + [name for name in names if name[0] != "*"]
    fields = {}
    if call.ranks:
        fields["rank"], fields["ranks"] = vocabulary.ranks[call.ranks[0]]
        fields["others"] = vocabulary.ranks[call.ranks[-1]][1]
    if call.suit:
        fields["suit"], fields["suits"] = vocabulary.suits[call.suit]
    return [template.format_map(fields) for template in templates]


def _split(templates: str) -> list[str]:
    return [template.strip() for template in templates.split("|") if template]


def _listed(items: list[str], last_joiner: str) -> str:
    return f" {last_joiner} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
