store-last-lost = The last things saved were lost, perhaps to a power cut. The rest is safe.
store-from-backup = The saved data was damaged, so the last backup is in use. Games and cards from after it are lost.
store-no-backup = The saved data was damaged and there is no backup. Cards and scores are lost.
store-repaired = The saved data was damaged and has been repaired. Some old games may be missing from the statistics.
store-newer = { $file } is from a newer version of Culprit (format { $found }; this one reads up to { $known }). It is untouched: upgrade Culprit to use it.

store-disk-full = Nothing is being kept: the disk is full.
store-out-of-reach = Nothing is being kept: the data folder cannot be opened.
store-read-only = Nothing is being kept: the data folder is read-only.
store-locked = Nothing is being kept: another program has locked the saved data.
store-disk-failing = Nothing is being kept: the disk is full or failing.
store-keeps-nothing = This table keeps nothing, so there is nothing to back up or restore.
# $cause is in the system's own words, here and below.
store-job-failed = The system says: { $cause }.

store-deck-damaged = The deck file { $file } is damaged, and could not be brought back. Mend it, or import the deck again.
store-deck-back = The deck file { $file } was empty or unreadable, so its last good copy is back.
store-deck-back-and-kept = The deck file { $file } was cut short or had a mistake, so its last good copy is back. What it held is kept in { $kept }.

store-uploaded-file = This file
store-unusable-backup = { $file } is not a usable backup: { $cause }. Nothing is changed.
store-not-restored = The backup cannot be used: { $cause }. Nothing is changed.
store-unknown-part = "{ $part }" is not a part of a backup. Use { $parts }.
store-restore-under-way = Another backup is being restored. Wait for it to finish.
store-restore-tags = Stickers: { $added } added, { $changed } changed, { $removed } removed.
store-restore-decks = Decks: { $added } added, { $changed } changed, { $removed } removed.
store-restore-scores =
    Scores and players: the backup’s, with { $after ->
        [one] 1 game
       *[other] { $after } games
    } in place of { $before }.

store-settings-back = The settings and their copy were both damaged, so they have come back from the last backup. Check any that you changed since.
