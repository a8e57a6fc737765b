"""The rounds played so far, and the result."""

from collections import Counter

from companion.games.records import Json
from companion.games.report import GameReport, RoundReport
from companion.poker.wording import counted, listed, say_call

from .state import Round, State


def describe_round(number: int, played: Round) -> Json:
    return {
        "round": number,
        "loser": played.loser,
        "name": played.names[played.loser] if played.loser else None,
        "reason": played.amendment or played.verdict.reason,
        "players": [{"seat": seat, "name": name} for seat, name in played.names.items()],
    }


def history(state: State, most: int | None) -> list[Json]:
    first = max(0, len(state.rounds) - most) if most else 0
    return [describe_round(number, played) for number, played in enumerate(state.rounds[first:], start=first + 1)]


def result(state: State) -> Json:
    if state.rules.everyone_shows:
        winners = list(state.live)
        text = f"{state.name(winners[0])} wins" if winners else "Nobody is left"
        return {"seats": winners, "text": text}
    losers = [seat for seat in state.seated if seat not in state.live]
    names = listed([state.name(seat) for seat in losers])
    return {"seats": losers, "text": f"{names} loses the game" if losers else "The game is over"}


def report(state: State) -> GameReport:
    lost, rounds = Counter[str](), []
    for number, played in enumerate(state.rounds, start=1):
        names, verdict = played.names, played.verdict
        loser = names[played.loser] if played.loser else None
        lost.update([loser] if loser else [])
        rounds.append(
            RoundReport(
                number,
                loser,
                played.amendment or verdict.reason,
                {name: lost[name] for name in names.values()},
                names[verdict.challenge.caller],
                names[verdict.challenge.challenger],
                say_call(verdict.call) if verdict.call else None,
                verdict.challenge.nuts,
            )
        )
    # Menteur names only a loser, so its winners are those with the fewest penalties.
    live = state.live if state.over else {}
    winners = tuple(state.name(seat) for seat, losses in live.items() if losses == min(live.values()))
    text = result(state)["text"] if state.over else f"Unfinished after {counted(len(rounds), 'round')}"
    players = tuple(player.name for player in state.players)
    return GameReport(state.rules.game, state.rules.title, players, tuple(rounds), text, winners)
