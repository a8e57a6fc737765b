# The server and its parts.

## Joining

bad-join-code = A join code is 1 to 64 letters, digits or hyphens.
not-joined = Join the table first, with its code.
wrong-code = That is not this table's code.
too-many-guesses = Too many wrong codes. Wait a minute, then try again.
foreign-host = Open the table by its IP address or its local name.
foreign-origin = Other sites may not use this table.

## Requests

not-sent-as-json = Send the body as application/json.
not-json = That is not valid JSON.
unknown-language = The language must be one of: { $known }.
over-the-limit =
    That is over the limit of { $unit ->
        [kilobytes] { $limit } KB
       *[megabytes] { $limit } MB
    }.
request-failed =
    { $status ->
        [404] There is nothing at that address.
        [405] That address does not take that method.
        [500] The companion has made a mistake. Try again.
       *[other] The request could not be understood.
    }

## Missing parts

no-recogniser = The models did not load, so photos cannot be read. Enter the cards by hand.
table-has-no-camera = This table has no camera.
enter-cards-by-hand = Until then, enter the cards by hand.
challenge-from-a-phone = Challenge from a phone.
pins-not-mock = The pins can be driven and read only with --gpio mock.
not-a-demo = This table is real. Run `companion demo` for a simulated one.

## Buttons

unknown-button = The buttons are: { $known }.
unknown-gesture = The gestures are: { $known }.
use-a-phone = Use a phone instead.
pins-ready =
    Buttons and LEDs are on { $is_mock ->
        [yes] mock
       *[no] the
    } pins.
button-faulty =
    The { $button ->
        [table] table
       *[other] seat { $button }
    } button { $fault ->
        [stuck] is stuck down
       *[chatters] keeps pressing itself
    }, and is ignored.

## The demo

simulated-table = This table is simulated, and nothing played here is kept.
demo-cannot = The simulated players cannot do that now.
demo-action =
    { $action ->
        [flip] { $name } flips
        [buy] { $name } buys
       *[deal] Deal a grid
    }
