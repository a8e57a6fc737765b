# Keeping the games safe.

## Refusals

storage-failed =
    { $doing ->
        [open] The saved games could not be opened
        [back_up] The games could not be backed up
       *[write] table.sqlite3 could not be written, so nothing has changed
    }: { $cause ->
        [none] the disk is full or failing. Free some space, and try again
       *[other] { $cause }
    }.
move-unreadable = A stored move cannot be read.
backup-would-tell = A backup would give away the covered cards. Download it after this deal.
bad-backup =
    { $why ->
        [foreign] That file is not a backup from a table companion.
        [newer] That backup is from a newer companion. Upgrade this one to restore it.
       *[damaged] That backup is damaged or incomplete.
    } Nothing has changed.

## What is stored

last-round-stored =
    { $round ->
        [none] { $title }
       *[other] round { $round } of { $title }
    }{ $night ->
        [none] { "" }
       *[other] { " " }on { DATETIME($night, dateStyle: "long") }
    }
stored-contents =
    { $games ->
        [0] no games played
        [one] 1 game
       *[other] { $games } games { $nights ->
            [one] on one night
           *[other] over { $nights } nights
        }
    }{ $last ->
        [none] { "" }
       *[other] , up to { $last }
    }{ $taught ->
        [0] { "" }
        [one] , and 1 taught card
       *[other] , and { $taught } taught cards
    }

## Notices

restored-after-damage =
    The saved games were damaged, so the last backup has been restored. { $last ->
        [none] It holds no games.
       *[other] It reaches { $last }.
    } Anything played after it was made must be entered again.
no-backup-to-restore = The saved games were damaged and there is no sound backup, so the table starts empty. If a phone has a backup, restore that.
damaged-file-kept = The damaged file is kept as { $name }.
written-anew = The file of saved games was damaged, and has been written anew. Nothing was lost. The SD card may be failing, so download a backup.
restored-from-phone = A backup has been restored, with { $contents }. What it replaced is kept as { $kept_as }.
