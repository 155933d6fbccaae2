tables-bridge-down = The link to the other tables is not running yet.
tables-hosts = Hosts on this network
tables-looking = Looking for a table that hosts…
tables-knocking = Approve this table on the page of { $host }. Its code is:
tables-knock = { $name } asks to join, with the code { $code }. Check that its own page shows that code.
tables-dispute = Which card is the sticker { $uid } on?
tables-claim = { $card }, says { $table }
tables-settle = This one
tables-playing = Playing
tables-idle = Idle
tables-version = Version { $version }.
tables-backup = Last backup: { $when }, by its own clock.
tables-no-backup = No backup yet.
tables-hide = It is gone for good
tables-send = Send to all
tables-rules = House rules
tables-members = Who may connect
tables-revoke = Revoke
tables-revoke-sure = Lock { $name } out?
tables-make-login = Make a login for Home Assistant
tables-login = Home Assistant connects to this table’s port { $port } as “homeassistant”, with the password { $password }
tables-set-aside = Messages set aside
tables-alone = This table is not joined to any others.
tables-silent = Silent
tables-silent-minutes =
    Silent for at least { $count ->
        [one] a minute
       *[other] { $count } minutes
    }
tables-silent-hours = Silent for at least { $count } hours
tables-too-large = It has { $size } bytes, and the limit is { $limit }.
tables-newer = It is of version { $version }. Update this table.
tables-malformed = It is malformed: { $why }
tables-lost = The broker has stopped answering.
tables-unreachable = The broker at { $place } cannot be reached: { $why }
tables-refused = The broker does not let this table in: { $why }
tables-too-many = A café may have { $count } tables at most.
tables-cannot-host = This table cannot host: { $why }
tables-no-mosquitto = Mosquitto is not installed, so this table cannot host.
tables-broker-stopped = The broker has stopped. Is port { $port } in use?
tables-stays = The setting { $key } does not travel.
tables-unknown-subject = This table knows no such subject.
tables-login-at-table = Home Assistant’s password is on the table’s screen, under This table.
