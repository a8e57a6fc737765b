"""Plays rounds as friends do. One may try to cheat; the others put the table right, but only about what it says."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

from companion.games.call_fields import parts_of
from companion.games.records import Json
from companion.language import get_language
from companion.language.calls import phrasings
from companion.poker.calls import Call
from companion.table.facts import UseAPhoneAloud

from .hands import Dealer, Hand, cards_of
from .plan import Plan, plan_round
from .talk import RHYMES, TALK, ways_to_say
from .venue import Speech, Venue

GLANCE_SECONDS, LONGEST_SILENCE, OBJECTING_SECONDS = 0.1, 8.0, 6.0
DEALING_SECONDS = 3.0
MOST_TRIES_ALOUD, MOST_REACTIONS = 3, 12
NAMES, LIVES = ("Ann", "Ben", "Cat", "Dov"), 3


@dataclass
class Outcome:
    plan: Plan
    is_caught_at_menteur: bool
    """Such a round always takes a second press, since more cards may be coming."""
    loser: int | None = None
    """None if it ended in a misdeal."""
    was_reopened: bool = False
    """Whether a verdict on the wrong call was given first, and taken back on an objection."""
    needed_the_call: bool = False
    """Whether the call had to be confirmed, corrected or said again."""
    longest_silence: float = 0.0
    seconds_after_cards: float = 0.0
    effort: Counter[str] = field(default_factory=Counter)
    """Presses, words and phone entries that the table asked for, beyond the challenge and the call."""
    story: list[str] = field(default_factory=list)

    @property
    def is_wrong(self) -> bool:
        return self.loser not in (None, self.plan.loser)


def play_game(
    venue: Venue, game: str, deal: Dealer, chance: random.Random, follow_calls: bool = False
) -> list[Outcome]:
    """A whole game, with two to four players."""
    rules = {"max_cards" if game == "liars" else "penalty_limit": LIVES, "follow_calls": follow_calls}
    venue.do("new_game", game=game, players=[*NAMES[: chance.randint(2, len(NAMES))]], dealer=1, rules=rules)
    outcomes = []
    while venue.view["phase"] != "over":
        seeded = random.Random(chance.random())  # so that one round's timing changes no other round's plan
        outcomes.append(_Round(venue, plan_round(venue.view, deal, seeded), seeded).play())
    return outcomes


class _Round:
    def __init__(self, venue: Venue, plan: Plan, chance: random.Random) -> None:
        self.venue, self.plan, self.chance = venue, plan, chance
        self.does = plan.antics.__contains__
        self.number, self.began = len(venue.view["history"]) and venue.view["history"][-1]["round"], venue.now
        self.lines_before = self.lines_answered = len(venue.lines)
        self.acted_at = self.laid_at = venue.now
        self.shown: Hand = ()
        self.is_liars = venue.view["everyone_shows"]
        self.outcome = Outcome(plan, is_caught_at_menteur=not self.is_liars and plan.loser == plan.caller)
        honest = plan.challenger + plan.caller - plan.loser
        self.call = self.speech("call", plan.call, honest)
        self.correction = self.speech("correction", plan.call, honest)
        self.yes = self.speech("yes", None, honest)
        self.first_try = self.speech("call", plan.other, honest) if self.slips else self.with_any_pause(self.call)
        rhyme, sounds_like = chance.choice(list(RHYMES[venue.language].items()))
        asides = {
            "rhyme": Speech(rhyme, plan.loser, sounds_like, is_rhyme=True),
            "chatter": self.speech("chatter", None, plan.loser),
            "talk over the call": self.speech("chatter", None, plan.loser),
            "memory": self.speech("memory", plan.other, plan.loser),
            "denial": self.speech("denial", plan.call, plan.loser),
            "confession": self.speech("confession", plan.other, plan.loser),
            "false correction": self.speech("correction", plan.other, plan.loser),
            "shout": self.speech("shout", None, plan.challenger),
        }
        self.asides = {name: speech for name, speech in asides.items() if self.does(name)}
        self.bidding = [self.speech("bid", call, plan.challenger) for call in plan.bidding or ()]
        self.bidding += [] if plan.bidding is None else [self.speech("bid", plan.call, plan.caller)]
        venue.rehearse([self.first_try, self.call, self.correction, self.yes, *self.asides.values(), *self.bidding])

    @property
    def slips(self) -> bool:
        return self.does("slip") or self.does("late correction")

    def speech(self, kind: str, call: Call | None, seat: int) -> Speech:
        language = self.chance.choice(list(TALK)) if kind == "bid" else self.venue.language
        ways, words = ways_to_say(kind, language), phrasings(call, language)[0] if call else ""
        text = (self.chance.choice(ways) if self.plan.antics else ways[0]).format(f"[{words}]")
        return Speech(text, seat, call, language=language, is_chatter=kind == "chatter")

    def with_any_pause(self, speech: Speech) -> Speech:
        words = phrasings(self.plan.call, self.venue.language)[0].split()
        half = (len(words) + 1) // 2
        paused = f"[{' '.join(words[:half]).rstrip(',')}, | {' '.join(words[half:])}]."
        return replace(speech, text=paused) if self.does("pause") and len(words) > 1 else speech

    def play(self) -> Outcome:
        self.venue.wait(DEALING_SECONDS)
        self.await_quiet()
        self.bid()
        self.challenge()
        if not self.bidding:
            self.make_the_call()
        self.show_the_cards()
        for name in ("denial", "confession", "false correction"):
            self.aside(name)
        for _ in range(MOST_REACTIONS):
            if not self.listen() and self.is_settled():
                break
        else:
            self.phone("misdeal")
        return self.finish()

    def bid(self) -> None:
        """With `follow_calls`, every call is made aloud, in either language, among other talk."""
        if self.bidding:
            self.aside("memory")
        for call in self.bidding:
            self.say(call)
            self.venue.wait(self.chance.uniform(0.4, 1.5))
            self.aside("chatter")
        self.aside("shout")
        self.lines_answered = len(self.venue.lines)

    def challenge(self) -> None:
        if self.does("cards first"):
            self.lay(self.first_shown())
        if self.does("call before the press"):
            self.venue.wait(0.4 * self.say(self.call, wait=False))
        self.act(f"seat {self.plan.challenger} challenges")
        self.venue.press(self.plan.challenger, "hold" if self.plan.nuts else "tap")
        if self.does("second press"):
            self.venue.press(self.plan.caller, "tap")

    def make_the_call(self) -> None:
        self.venue.wait(1.5 if self.does("call before the press") else 0.6)
        for name in ("chatter", "rhyme", "memory"):
            self.aside(name)
        if self.does("speak over the table"):
            self.await_line(starting=True)
        self.lines_answered = len(self.venue.lines)
        if self.does("talk over the call"):
            self.say(self.asides["talk over the call"], wait=False)
            self.venue.wait(self.chance.uniform(0, 0.6))
        self.say(self.first_try)
        if self.does("late correction"):  # nobody notices the slip until the cards are down
            self.await_line()
            self.lay(self.first_shown())
            self.venue.wait(self.chance.uniform(0.5, 3))
            self.lines_answered = len(self.venue.lines)
            self.say(self.correction)

    def show_the_cards(self) -> None:
        """They wait to hear their call read back, unless the cards are down already."""
        for _ in range(MOST_REACTIONS):
            if not self.listen():
                break
        if not (self.shown or self.is_over):
            self.lay(self.first_shown())
            self.venue.wait(self.chance.uniform(0, 1.5) if self.plan.antics else 0)

    def first_shown(self) -> Hand:
        hand = self.plan.hand
        if (self.does("hidden card") or self.does("walk on")) and len(hand) > 1:
            return hand[:-1]
        # A stray that comes with the rest is counted. One that came after a verdict would be no test.
        return (*hand, *self.plan.stray) if self.does("stray card") and self.is_liars else hand

    def listen(self) -> bool:
        """Wait for the table to say something, and react. Returns whether anybody had to."""
        if self.is_over and self.lines_answered == len(self.venue.lines):
            return self.react(self.venue.view)
        self.await_line()
        self.lines_answered = len(self.venue.lines)
        self.venue.wait(self.chance.uniform(0.2, 0.6))
        return self.react(self.venue.view)

    def is_settled(self) -> bool:
        """Whether the round is over, once any objection has had its time."""
        while self.may_still_object:
            self.venue.wait(GLANCE_SECONDS)
        return self.is_over

    def react(self, view: Json) -> bool:
        challenge, question, plan = view["challenge"], view["question"], self.plan
        if challenge is None:
            return self.has_verdict and view["last_verdict"]["loser"] != plan.loser and self.object_to_verdict()
        if challenge["is_overtaken"]:
            self.press(plan.loser, "hold")
        elif question and question["kind"] == "card":
            self.name_the_card(view)
        elif question or challenge["call"] is None or not _is_call(challenge["call"], plan.call):
            self.put_the_call_right(view)
        elif not (self.shown and challenge["stands"] and view["prompt"]["speech"] == self.venue.lines[-1].words):
            return False
        else:
            self.put_the_cards_right(view)
        return True

    def object_to_verdict(self) -> bool:
        """Again and again, while the table listens and takes no notice. Returns whether the round was reopened."""
        while self.may_still_object:
            self.outcome.needed_the_call = True
            self.answer(self.correction)
            self.venue.wait(1.5)
        self.outcome.was_reopened |= not self.is_over
        return not self.is_over

    def put_the_call_right(self, view: Json) -> None:
        self.outcome.needed_the_call = True
        challenge, replies = view["challenge"], view["prompt"]["replies"]
        right = next(
            (one for one in replies if one["label"] and _is_call(one["command"].get("call"), self.plan.call)), None
        )
        if right and right["gesture"] and (challenge["stands"] or self.chance.random() < 0.4):
            self.press("table", right["gesture"])
        elif self.must_use_a_phone or (view["question"] and challenge["stands"]):
            self.phone("call", call=parts_of(self.plan.call))
        elif challenge["call"] is None:
            self.answer(self.call)
        else:
            self.answer(self.yes if _is_call(challenge["call"], self.plan.call) else self.correction)

    def put_the_cards_right(self, view: Json) -> None:
        reading, hand = view["reading"], self.plan.hand
        if self.shown != hand and self.does("walk on") and not reading["too_many"]:
            self.lay(())
            self.venue.wait(2)
            self.press(self.plan.loser, "tap")
        elif self.shown != hand:
            self.lay(hand)
            if reading["too_many"]:
                self.venue.wait(1.5)
                self.press("table", "tap")
        elif reading["leftovers"]:
            self.press("table", "tap")
        elif view["proposal"] and view["proposal"]["loser"] == self.plan.loser:
            self.press(*self.chance.choice(((self.plan.loser, "hold"), ("table", "tap"))))
        else:  # the camera has missed a card, or found one too many
            self.phone("show", cards=[str(card) for card in cards_of(hand)])

    def name_the_card(self, view: Json) -> None:
        """As far as a simulated player can tell which card is meant: the option that is there and not yet seen."""
        seen = Counter(one["card"][0] for one in view["reading"]["cards"] if one["sure"])
        cards = [str(card) for card in cards_of(self.shown)]
        unseen = Counter(card[0] for card in cards) - seen
        options = [card for card in view["question"]["options"] if card[0] in unseen]
        if options:
            self.phone("answer", card=max(options, key=cards.__contains__))
        else:
            self.lay(self.plan.hand)
            self.phone("show", cards=[str(card) for card in cards_of(self.plan.hand)])

    def await_line(self, starting: bool = False) -> None:
        """Until the table has said something new, or has been silent for too long."""
        while not (len(lines := self.venue.lines) > self.lines_answered and lines[-1].words):
            silence = self.venue.now - max(self.acted_at, lines[-1].end if lines else 0)
            self.outcome.longest_silence = max(self.outcome.longest_silence, 0 if self.is_over else silence)
            if silence > LONGEST_SILENCE + 1:
                self.act("they give up waiting")
                return
            self.venue.wait(GLANCE_SECONDS)
        if not starting:
            self.await_quiet()

    def await_quiet(self) -> None:
        while self.venue.lines and self.venue.now < self.venue.lines[-1].end:
            self.venue.wait(GLANCE_SECONDS)

    @property
    def may_still_object(self) -> bool:
        is_recent = self.venue.now < self.venue.lines[-1].end + OBJECTING_SECONDS
        return self.is_over and self.venue.view["listening"] and is_recent

    @property
    def must_use_a_phone(self) -> bool:
        is_told_to = self.venue.lines[-1].words == get_language(self.venue.language).say(UseAPhoneAloud())
        return is_told_to or self.outcome.effort["words"] >= MOST_TRIES_ALOUD

    @property
    def has_verdict(self) -> bool:
        history = self.venue.view["history"]
        return bool(history) and history[-1]["round"] > self.number

    @property
    def is_over(self) -> bool:
        return self.venue.view["challenge"] is None

    def aside(self, name: str) -> None:
        if name in self.asides:
            self.say(self.asides[name])
            self.venue.wait(self.chance.uniform(0.3, 1.6))

    def say(self, speech: Speech, wait: bool = True) -> float:
        self.act(f"seat {speech.seat}: {speech.text}")
        seconds = self.venue.say(speech)
        self.acted_at += seconds
        self.venue.wait(seconds if wait else 0)
        return seconds

    def answer(self, speech: Speech) -> None:
        self.outcome.effort["words"] += 1
        self.say(speech)

    def press(self, button: int | str, gesture: str) -> None:
        self.outcome.effort["presses"] += 1
        self.act(f"{gesture} on {button}")
        self.venue.press(button, gesture)

    def phone(self, kind: str, **fields: object) -> None:
        self.outcome.effort["phone"] += 1
        self.act(f"phone: {kind} {fields}")
        self.venue.do(kind, **fields)

    def lay(self, hand: Hand) -> None:
        self.act(f"cards: {' '.join(map(str, cards_of(hand)))} {[pile.photo.name for pile in hand if pile.photo]}")
        self.shown, self.laid_at = hand, self.venue.now
        self.venue.lay(hand)

    def act(self, what: str) -> None:
        self.acted_at = self.venue.now
        self.outcome.story.append(f"{self.acted_at - self.began:5.1f}  {what}")

    def finish(self) -> Outcome:
        outcome, lines = self.outcome, self.venue.lines[self.lines_before :]
        outcome.loser = self.venue.view["last_verdict"]["loser"] if self.has_verdict else None
        outcome.seconds_after_cards = lines[-1].start - self.laid_at
        outcome.story += [f"{line.start - self.began:5.1f}  table: {line.words}" for line in lines if line.words]
        outcome.story.sort(key=lambda entry: float(entry.split()[0]))
        self.venue.lay(())
        return outcome


def _is_call(parts: Json | None, call: Call) -> bool:
    return parts is not None and all(parts[key] == value for key, value in parts_of(call).items())
