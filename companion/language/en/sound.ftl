# Hearing and speaking.

## Lists for the recogniser, separated by commas. Nobody reads these.

hearing-lead-ins = no
hearing-asides = bluff, liar, nuts, challenge, rubbish, not, don’t, never, show, cards, last, no way, no chance, lying, bluffing, prove, doubt, did
hearing-corrections = no, nope, sorry, correction, I said, I meant, I mean, actually, make that
hearing-yes = yes, yeah, yep, correct, that’s right, it is
hearing-no = no, nope, wrong, it isn’t
hearing-first = the first, the first one, first one
hearing-second = the second, the second one, second one
hearing-no-card = not a card, it’s not a card
hearing-bought = bought, bought it, buy
hearing-flipped = flipped, flipped it, flip, turned over
hearing-card =
    { $suit ->
        [none] joker, the joker, a joker
       *[other] { RANK($rank) } of { SUIT($suit, form: "plural") }, the { RANK($rank) } of { SUIT($suit, form: "plural") }
    }

## Said aloud

what-was-the-call = What was the call?
confirm-aloud = Does { $name } lose? Press the table button to confirm.
pardon-aloud = Sorry?
use-a-phone-aloud = Please answer on a phone.
sound-sample = This is how I sound.
demo-speaks = Play a spoken round

## The devices

hearing-through = Listening through { $name }.
speaking-through = Speaking through { $name }.
sound-device =
    { $role ->
        [microphone] microphone
       *[speaker] speaker
    }
sound-without =
    { $role ->
        [microphone] Until then, enter calls on a phone.
       *[speaker] Until then, read the verdicts on a phone.
    }
no-sound-device =
    { $role ->
        [microphone] No microphone: enter calls on a phone.
       *[speaker] No speaker: read the verdicts on a phone.
    }
sound-device-unplugged = The { sound-device } is unplugged. Plug it in again. { sound-without }
sound-device-missing = There is no { sound-device } called “{ $name }”. Check its plug, or its name in the settings. { sound-without }
sound-device-failed = The { sound-device } “{ $name }” does not work ({ $reason }). Check its plug, and that no other program is using it. { sound-without }
sound-device-hung = The { sound-device } “{ $name }” has stopped answering. Unplug it and plug it in again. { sound-without }
sound-folder-unusable = The { sound-device }’s folder “{ $name }” cannot be used ({ $reason }).
sound-file-refused = “{ $name }” was not heard. { $reason }
program-missing = The program { $program } is missing. Run: sudo apt install { $package }
voice-failed = espeak-ng could not say the last line.
hearing-failed = What was said could not be heard. Enter calls on a phone for now.
speech-model-missing = The speech model has not been downloaded, so calls must be entered on a phone. With the internet connected, run: companion hear --download
speech-model-damaged = The speech model is damaged, so calls must be entered on a phone. Run: companion hear --download

## Recordings and set-up

recording-broken = That is not a whole sound recording. Use a WAV file.
recording-too-long = That recording is over { $seconds } seconds long.
recording-too-large = That recording is over { $megabytes } MB.
recording-unreadable = That recording cannot be read: { $reason }.
nothing-but-silence = Nothing was said.
no-call-heard = No call was heard.
not-listening = The table is not listening for anything now.
sound-set-up-later = Finish the challenge, or answer the question, before trying the microphone.
