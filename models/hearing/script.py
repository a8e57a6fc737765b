"""What the synthetic players say. The voices and the table talk for tuning are not those for measuring."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice, product

from companion.audio.hearing.phrases import Meaning, Phrase, move_phrases
from companion.language.calls import phrasings
from companion.poker.bets import Action, BettingMove
from companion.poker.calls import SUITED_KINDS, Call, Kind, why_impossible
from companion.poker.cards import SUITS
from companion.poker.decks import STANDARD_DECK

VOICES = {
    "tuning": {
        "en": "kristin af_sarah kristin am_adam kristin bm_lewis",
        "fr": "ef_dora im_nicola pm_alex af_sarah bm_lewis hf_alpha am_adam",
    },
    "measuring": {
        "en": "norman af_bella bryce am_michael norman bf_emma bryce bm_george",
        "fr": "ff_siwis if_sara am_michael ff_siwis hm_omega bf_emma",
    },
}
"""Only ff_siwis is French. The others say French phonemes with the accent of their own language."""

SENTENCES = {
    "en": "{}. | {}. | {}. | {}. | {}! | {}? | {}? Bluff! | She said {}. | It was {}, I think. | No, {}.",
    "fr": "{}. | {}. | {}. | {}. | {} ! | {} ? | {} ? Menteur ! | Elle a dit {}. | C'était {}, je crois. | Non, {}.",
}
TALK = {
    "tuning": {
        "en": """Three more pints, please. | No. | Yes, go on then. | I knew it! | You always do that. | Turn them over.
            | What did he say? | Two minutes. | That's the last time I trust you. | The queen is on the telly.
            | Jack is coming at nine. | Flush the toilet. | My house is full of boxes. | Oh no. | High five!
            | It's four pounds fifty. | Let me see. | Are you sure? | Liar! | Is it my turn?
            | We had six of those. | He aced the exam. | Two coffees and a tea. | It's a full moon tonight.
            | Go straight on at the lights. | They make a lovely pair. | Seven days a week. | She got a diamond ring.
            | Call a spade a spade. | I was home by ten. | Is anyone hungry? | Where's the loo? | Nice one.
            | The kings of England. | That's a high price. | Set the alarm for five. | What a trip. | I'm so tired.
            | Pass me those crisps. | Nine times out of ten. | Whose deal is it? | It's raining again.""",
        "fr": """Trois demis, s'il te plaît. | Non. | Oui, vas-y. | Je le savais ! | Tu fais toujours ça.
            | Retourne-les.
            | Qu'est-ce qu'il a dit ? | Deux minutes. | Je ne te crois pas. | La dame du bar nous regarde.
            | Paul arrive à neuf heures. | J'arrive tout de suite. | Un carré de chocolat ? | Oh non. | Tu perds encore.
            | Ça fait quatre euros. | Fais voir. | Tu es sûr ? | Quel bluffeur ! | C'est à moi ?
            | On en a pris six. | C'est un as du volant. | Deux cafés et un thé. | J'aime bien cette couleur.
            | Tu as vu la hauteur du plafond ? | Les deux font la paire. | Sept jours sur sept. | Ça pique un peu.
            | J'ai mal au cœur. | Je rentre à dix heures. | Qui a faim ? | Où sont les toilettes ? | Joli coup.
            | La galette des rois. | Elle est toute neuve. | Il a cassé un carreau. | Bonsoir madame. | Je suis crevé.
            | Passe-moi les chips. | Neuf fois sur dix. | C'est à qui de donner ? | Il pleut encore.""",
    },
    "measuring": {
        "en": """Shall we order some chips? | I don't believe a word of it. | Put them all down. | That was close.
            | Who shuffled these? | My train is at ten past eight. | She has two cats and a dog. | Well played.
            | Keep a straight face. | I need a new pair of glasses. | No chance. | Hurry up, it's getting late.
            | Table four is free. | We were five last week. | Mind my drink. | He lives like a king.
            | One more round? | Good heavens. | I left it at the club. | Three cheers for Sam!""",
        "fr": """On commande des frites ? | Je n'en crois pas un mot. | Posez tout sur la table. | C'était juste.
            | Qui a mélangé ? | Mon train est à huit heures dix. | Elle a deux chats et un chien. | Bravo.
            | Raconte-moi la suite. | Il me faut une paire de lunettes. | Aucune chance. | Dépêche-toi, il est tard.
            | La table quatre est libre. | On était cinq la semaine dernière. | Attention à mon verre.
            | Il vit comme un roi. | Encore une partie ? | Ça alors. | Il y a foule ce soir. | Trois fois de suite !""",
    },
}
ACTIONS: tuple[Action, ...] = ("check", "match", "fold", "bet", "bet", "bet", "raise", "raise", "raise_to")
TRAPS = {
    "tuning": {
        "en": """Four pints. | Three faces. | A pair of shoes. | Two wings. | Three things. | Four lines.
            | Three hens. | Two teens. | Four signs. | Three plates. | Two gates. | Four hives. | Three screens.
            | Two bases. | Four jars. | Three packs. | Two sacks. | Four drives. | Three wives. | Two strings.
            | Four pence. | Three fleas. | Two shoes. | Three floors. | Four fixes. | Two heavens. | Three mines.
            | A pair of boots. | A pair of tights. | A pair of keys. | Three spaces. | Four tins. | Two cans.
            | Full mouse. | Four seasons. | Three kids. | Two weights. | Four times. | Three jokes. | Two friends.
            | Nice one, Jack. | I never said {}. | Sorry, I only have {}. | No, I had {}.
            | Last week I had {}. | Did you say {}?""",
        "fr": """Trois fois. | Deux noix. | Une paire de bottes. | Tout de suite. | Quatre tasses. | Un carré de soie.
            | Deux femmes. | Trois doigts. | Quatre bœufs. | Deux palais. | Trois galets. | Quatre drames.
            | Deux fêtes. | Trois têtes. | Quatre fuites. | Deux vis. | Trois fils. | Une paire de draps.
            | Une paire de skis. | Un carré de lin. | Deux classes. | Trois cartes. | Deux voix. | Quatre bières.
            | Trois ballets. | Deux grammes. | Une foule. | Quatre lois. | Deux glaces. | Trois nuits.
            | Je n'ai jamais dit {}. | Pardon, j'ai seulement {}. | Non, j'avais {}. | Hier j'avais {}.""",
    },
    "measuring": {
        "en": """Three rings. | Two beans. | Four knives. | A pair of jeans. | Three pens. | Two cases. | Four dates.
            | Three tents. | A pair of socks. | Four doors. | Two snacks. | Three trees. | Full blouse. | Four wines.
            | I didn't call {}. | He never had {}. | All I've got is {}. | Okay, you got me, just {}.
            | Yesterday she had {}. | Was that {}? | I thought it was {}. | Sorry, there's only {}. | I haven't got {}.
            | Remember when I had {}? | No, I only had {}.""",
        "fr": """Trois lames. | Deux balais. | Quatre mois. | Une paire de gants. | Trois rames. | Deux chalets.
            | Un carré d'agneau. | Trois œufs. | Deux recettes. | Quelle douleur. | Quatre places. | Trois huîtres.
            | J'ai pas annoncé {}. | Il n'avait pas {}. | J'avoue, j'ai {}. | Désolé, j'ai juste {}.
            | Est-ce que c'était {} ? | Je pensais que tu avais {}. | La semaine dernière j'ai eu {}.
            | Non, je n'avais que {}.""",
    },
}
"""Near-rhymes of a call, and then denials, memories and confessions of one."""
COMMONEST_SHARE, VAGUE_SHARE, KICKER_SHARE = 0.5, 0.15, 0.3
"""How often a call is put the commonest way; and in Menteur, leaves out its ranks, or adds kickers if it can."""
ROUND_OR_NOT = (*range(1, 101), *[*range(10, 101, 10)] * 6)


@dataclass(frozen=True)
class Line:
    text: str
    voice: str
    speed: float
    game: str
    call: Call | None


def calls(purpose: str, language: str, count: int) -> Iterator[Line]:
    """For either game, under its usual rules."""
    chance = random.Random(f"{purpose} calls {language}")
    for voice in islice(_voices(purpose, language), count):
        game = chance.choice(("liars", "menteur"))
        ways = phrasings(call := any_call(chance, game), language)
        way = ways[0] if chance.random() < COMMONEST_SHARE else chance.choice(ways)
        text = chance.choice(items(SENTENCES[language])).format(way)
        yield Line(text, voice, round(chance.uniform(0.9, 1.1), 2), game, call)


def bets(purpose: str, language: str, count: int) -> Iterator[tuple[Line, Meaning]]:
    chance = random.Random(f"{purpose} bets {language}")
    for voice in islice(_voices(purpose, language), count):
        move = any_move(chance, language)
        yield Line(f"{move.text}.", voice, 1.0, "mayhem", None), move.meaning


def talk(purpose: str, language: str) -> Iterator[Line]:
    for text, voice in zip(items(TALK[purpose][language]), _voices(purpose, language), strict=False):
        yield Line(text, voice, 1.0, "menteur", None)


def traps(purpose: str, language: str) -> Iterator[Line]:
    """Each in every voice, since a rate of 1 in 50 takes hundreds to measure."""
    chance, voices = random.Random(f"{purpose} traps {language}"), dict.fromkeys(VOICES[purpose][language].split())
    for text, voice in product(items(TRAPS[purpose][language]), voices):
        call = Call(chance.choice((Kind.PAIR, Kind.THREE_OF_A_KIND)), (chance.choice(STANDARD_DECK.ranks),))
        yield Line(text.format(phrasings(call, language)[0]), voice, 1.0, "menteur", None)


def _voices(purpose: str, language: str) -> Iterator[str]:
    return cycle(VOICES[purpose][language].split())


def any_call(chance: random.Random, game: str) -> Call:
    while True:
        kind = chance.choice([*Kind, Kind.PAIR, Kind.THREE_OF_A_KIND])
        named = sorted(
            chance.sample(STANDARD_DECK.ranks, kind.ranks_named), reverse=kind is Kind.TWO_PAIR or chance.random() < 0.5
        )
        call = Call(kind, tuple(named), chance.choice(list(SUITS)) if kind in SUITED_KINDS else None)
        if game == "menteur" and chance.random() < VAGUE_SHARE:
            call = Call(kind)
        elif game == "menteur" and kind.most_kickers and chance.random() < KICKER_SHARE:
            kickers = chance.sample(STANDARD_DECK.ranks, min(kind.most_kickers, chance.choice((1, 1, 2))))
            call = Call(kind, (*named, *sorted(kickers, reverse=True)))
        if why_impossible(call, STANDARD_DECK) is None:
            return call


def any_move(chance: random.Random, language: str) -> Phrase:
    """Small amounts and round ones are the likeliest, and so are the first ways to put a move."""
    action = chance.choice(ACTIONS)
    amount = chance.choice((*[chance.randint(1, 10)] * 2, chance.randint(11, 20), *chance.sample(ROUND_OR_NOT, 2)))
    is_bare = action in ("check", "match", "fold") or (action != "raise_to" and chance.random() < 0.06)
    ways = _ways_to_move(language)[BettingMove(action, None if is_bare else amount)]
    return chance.choice(ways[:2] if chance.random() < COMMONEST_SHARE else ways)


@cache
def _ways_to_move(language: str) -> dict[Meaning, list[Phrase]]:
    ways = defaultdict(list)
    for phrase in move_phrases(language):
        ways[phrase.meaning].append(phrase)
    return ways


def items(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split("|")]
