"""One simulated deal of Mayhem, played before the real camera path and the real models, with no corrections."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from companion.errors import NotNowError
from companion.games import commands
from companion.games.records import Json
from companion.poker.cards import DECK, Card
from companion.table.log import Log
from companion.table.table import Table
from companion.vision.cameras.sources import FRAMES_PER_SECOND
from companion.vision.cards.recogniser import Recogniser
from companion.vision.looking import Looking
from companion.vision.pictures import Picture
from companion.vision.reader import Reader
from companion.vision.simulation.mayhem import CARD_TO_BEAT, SimulatedGrid, Spot


class SimulatedDeal:
    """One table is told every move, as the truth. The other is told only the betting, and must see the rest."""

    def __init__(self, recogniser: Recogniser, folder: Path, scene: SimulatedGrid, faces: dict[Card, Picture]) -> None:
        self.scene, self.random, self.faces = scene, scene.random, faces
        self.deck = [DECK[number] for number in self.random.permutation(52)]
        self.truth, self.watched = Table(Log(folder / "truth")), Table(Log(folder / "watched"))
        self.looking, self.now = Looking(self.watched, Reader(self.watched, recogniser)), 0.0
        self.first_row_seat = int(self.random.integers(1, 3))
        self.tally = Counter({"draws": 0, "offences": 0, "false fines": 0})

    def play(self) -> str | None:
        """What went wrong, if anything did."""
        try:
            self._tell_both(
                commands.NewGame(game="mayhem", players=["One", "Two"], dealer=int(self.random.integers(1, 3)))
            )
            self._show(self.scene.frames_at_rest())
            self.truth.submit(commands.CardToBeat(card=self.deck[-1]))
            self.scene.flip(CARD_TO_BEAT, self.faces[self.deck.pop()])
            self._show(self.scene.frames_at_rest())
            while self.truth.view["phase"] != "dealing":
                self._move(self.truth.view)
            return self._difference()
        except NotNowError:
            return self._difference() or "the betting was refused"
        finally:
            self.truth.close()
            self.watched.close()

    def _difference(self) -> str | None:
        def result(view: Json) -> object:
            return view["players"], view["last_verdict"] and (
                view["last_verdict"]["loser"],
                view["last_verdict"]["pot"],
            )

        view = self.watched.view
        if result(view) == result(self.truth.view) and view["phase"] == self.truth.view["phase"]:
            return None
        return str(
            view["trouble"] or (view["question"] and f"it asked: {view['question']['text']}") or "it ended differently"
        )

    def _move(self, view: Json) -> None:
        random, seat = self.random, view["turn"]
        if view["phase"] == "drawing":
            gives_up = view["leader"] and random.random() < 0.03 + 0.004 * self.tally["draws"]
            return self._tell_both(commands.Fold(seat=seat)) if gives_up else self._draw(seat)
        if not view["owed"] and random.random() < 0.04 and self._options(seat):
            self.tally["offences"] += 1
            return self._draw(seat)
        bet = commands.Bet(seat=seat, amount=int(random.integers(1, 6)))
        quiet = commands.Match(seat=seat) if view["owed"] else commands.Check(seat=seat)
        return self._tell_both(bet if random.random() < 0.3 else quiet)

    def _options(self, seat: int) -> list[tuple[int, bool]]:
        """Columns to draw in, and whether by buying. Players mostly flip while they can."""
        grid = self.truth.view["grid"]
        flips = [(column, False) for column, square in enumerate(grid["rows"][seat - 1], 1) if not square["card"]]
        return flips * 4 + [(column, True) for column, left in enumerate(grid["stacks"], 1) if left]

    def _draw(self, seat: int) -> None:
        random, scene, card = self.random, self.scene, self.deck.pop()
        options = self._options(seat)
        column, is_buy = options[random.integers(len(options))]
        spot = (0 if seat == self.first_row_seat else 2, column)
        onto_a_back = self.truth.view["grid"]["rows"][seat - 1][column - 1]["card"] is None
        self._disturb(spot)
        if is_buy and onto_a_back:  # the only way that a camera can tell this from a flip
            scene.take_from_stack(column, shown=self.faces[card])
            self._show(scene.frames_at_rest())
        if is_buy:
            scene.take_from_stack(column)
        (scene.cover if is_buy else scene.flip)(spot, self.faces[card])
        self._show(scene.frames_at_rest())
        self.truth.submit((commands.Buy if is_buy else commands.Flip)(seat=seat, column=column, card=card))
        self.tally["draws"] += 1
        if self.truth.view["proposal"]:
            self._tell_both(commands.Waive())
        if (proposal := self.watched.view["proposal"]) and proposal["kind"] == "fine":
            self.tally["false fines"] += 1
            self.watched.submit(commands.Waive())

    def _disturb(self, spot: Spot) -> None:
        for chance, disturbance in (
            (0.12, self.scene.change_the_light),
            (0.08, self.scene.nudge),
            (0.03, self.scene.bump_the_camera),
        ):
            if self.random.random() < chance:
                disturbance()
        self._show(self.scene.frames_of_a_hand(spot, lingers=self.random.random() < 0.15))

    def _tell_both(self, command: commands.Command) -> None:
        self.truth.submit(command)
        self.watched.submit(command)

    def _show(self, frames: Iterable[Picture]) -> None:
        for frame in frames:
            self.now += 1 / FRAMES_PER_SECOND
            self.looking.take(frame, self.watched.reveal_id or 0, self.now)
