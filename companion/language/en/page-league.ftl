# Earlier rounds, the league and the night's card.
earlier-rounds = Earlier rounds
the-league = The league
nothing-played = Nothing has been played yet.
nights = Nights
night-line =
    { $date }: { $games } { $games ->
        [one] game
       *[other] games
    }
export =
    .csv = Export CSV
    .json = Export JSON

## Standings

points =
    { $points ->
        [one] point
       *[other] points
    }
    .note = A finished game gives a point for each player that you finish ahead of, and one more for winning. Tap a player for their record.
won-of = Won { $won } of { $finished }
placed = Place { $place } of { $of }
streak =
    { $result ->
        [won] Won { $length } in a row
        [lost] Last { $length } times running
       *[placed] Not last in { $length }
    }
record =
    .share = { $some } of { $all }
    .won = Games won
    .rounds-lost = Rounds lost
    .challenges = Challenges won
    .caught = Caught bluffing
    .best-streak = Most wins in a row
head-to-head = Head to head
    .score = { $ahead } ahead, { $level } level, { $behind } behind

## The night's card

tonights-card = Tonight's card
card-night = Card night
    .file = card-night
results = Results
who-owes-whom = Who owes whom
and-earlier = and { $count } earlier
deals = Deals
save-as-picture = Save as a picture
