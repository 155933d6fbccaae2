command-unknown = There is no command { $name }.
command-owners = Only the owner can do that.
command-not-yours = That is not for you to do just now.
command-arguments = The command { $name } takes these values: { $takes }.
command-value = The command { $name } got a bad value: { $why }
command-other-seat = That is another player’s seat.
