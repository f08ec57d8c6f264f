online = Play online
online-usual-name = Player
online-host-title = Host a game
online-host-about = Any of the four games, for up to eight. The room runs on this computer. Friends on your network find it in their list, or join from their phones by a QR code.
online-host = Host
online-join-title = Join by invite
online-join-about = Paste an invite or a link. Other words around it do no harm.
online-invite = Invite
online-room-optional = Room, if any
online-paste = Paste and join
online-join = Join
online-nearby = On this network
online-nearby-none = Looking… Nobody is hosting yet.
online-nearby-some = The host is asked before you are let in.
online-cannot-look = This computer cannot look for hosts nearby. An invite still works.
online-room-of = { $name }'s room
online-connecting = Connecting to { $places }…
online-knocking = Waiting for the host to let you in…
online-reconnecting = The connection is lost. Trying again…

## The lobby

online-room = The room
online-room-named = Room “{ $name }”
online-clock = Move clock
online-ready = Ready
online-not-ready = Not ready
online-is-ready = Ready
online-you = { $name } (you)
online-free-seat = Free seat
online-sit = Sit here
online-watch = Watch
online-you-watch = You are watching. Take a free seat to play.
online-awaiting-you = The game starts when everybody is ready. Any change takes Ready back.
online-awaiting-others = Waiting for the others to be ready…
online-awaiting-seats = { $seats ->
    [one] One seat is free. Wait for somebody, or give it to a bot.
   *[other] { $seats } seats are free. Wait for people, or give them to bots.
}
online-copy-invite = Copy the invite
online-invite-copied = The invite is on the clipboard.
online-room-invite = The invite to this room: { $invite }
invite-this-computer = This invite works only on this computer.
invite-this-network = This invite works only on this network, not across the internet.
invite-internet = This invite works across the internet, if the server's port is open.
online-members = Members
online-in-seat = Seat { $seat }
online-watching = Watching
online-remove = Remove
online-remove-confirm = Really remove
online-renew = Renew the invite
online-renew-about = With a new invite, the old one lets nobody in. Those in the room stay. Removing a member renews it too.
online-renewed = The room has a new invite.

## The game

control-chat = Chat, online
online-your-turn = Your move
online-goes-on = The game goes on
online-stand-in = Bot for { $name }
online-has-left = Has left
online-resigns = Has resigned
online-dropped = Connection lost
online-undo-asked = { $name } asks to take a move back.
online-undo-waiting = Waiting for everybody to agree to the undo…
online-agree = Agree
online-refuse = Refuse
online-seat-left = { $name } has left. What becomes of the seat?
online-voted = { $name }'s seat resigns if the others choose so too.
online-seat-absent = { $name } is still away. A bot can play until they return.
online-vote-bot = A bot plays
online-vote-resign = It resigns
online-knocks = { $name } asks to come in.
online-admit = Let in
online-decline = No
online-ping = { $ms }{"\u00A0"}ms
online-spectator = You are a spectator.
online-spectator-waiting = You are a spectator. You get a seat in the next game.
online-awaiting-return = The game goes on when its players are back.
online-came-back = { $name } has come back.
online-give-seat-back = Give the seat back
online-give-seat = Give seat { $seat }
online-ready-for = Ready for { $game }
online-recorded = This game is among your replays.

## Leaving

online-leave = Leave the room
online-stay = Stay
online-leave-title = Leave the room?
online-leave-host = You are the host. If you leave, the room stops for everybody, with any game in it.
online-leave-player = You give up your seat. The others choose between a bot and its resignation.
online-leave-to-bot = You give up your seat, and a bot plays it to the end.
online-leave-guest = You can come back with the same invite.
online-close-title = Quit Recess?
online-close-host = You are the host. The room stops for everybody until you open Recess again, and then goes on where it was.
online-close = Quit
online-reopen-title = Open your room here?
online-reopen-question = You left a room open, and this may be another network. Everybody on it would see your name, and could ask to come in.
online-reopen-later = Not now
online-reopen = Open the room
online-reopen-never = Close it for good

## Faults

invite-missing = There is no invite or link in that text. An invite begins with RECESS, and a link has #room= in it.
invite-damaged = That invite is cut short or mistyped. Ask for it again.
invite-newer = That invite needs a newer version of Recess.
online-unreachable = Nobody answers at { $places }. The host may be off, on another network, or behind a firewall.
online-fingerprint = The server at that address is not the one in the invite: its fingerprint differs. Ask for a new invite.
online-too-large = that board is too large for a room
online-nonsense = The server sent something that the rules do not allow.
online-host-disk = The room has stopped, because its moves can no longer be saved. Free some disk space and open Recess again.
server-port-taken = Another program is already listening on { $address }.
server-listen = Cannot listen on { $address }: { $cause }
server-folder-in-use = Another server is using { $folder }.
server-newer = The rooms in { $folder } are from a newer version of Recess.
server-damaged = { $file } in { $folder } is damaged. Restore it, or remove it to get a new invite.
server-disk = Cannot keep rooms in { $folder }: { $cause }

## What a server says

online-news = { $news ->
    [joined] { $name } came in.
    [left] { $name } left.
    [removed] { $name } was removed from the room.
    [dropped] { $name } lost the connection.
    [returned] { $name } is back.
    [changed-terms] { $name } changed the game.
    [wants-rematch] { $name } wants a rematch.
    [timed-out] { $name } ran out of time, and a move was made.
    [struck-out] { $name } ran out of time thrice, and has lost the seat.
    [handed-to-bot] A bot plays for { $name }.
    [will-resign] { $name } resigns.
    [reseated] { $name } has been given a seat.
    [undid] { $name } took a move back.
   *[declined-undo] { $name } refused the undo.
}
online-refusal = { $reason ->
    [stale] Something changed just then. Try again.
    [illegal] The server refused that move.
    [seat-taken] Somebody is in that seat.
    [bad-terms] No game can be played that way.
    [nothing-to-undo] You have no move to take back.
    [old-client] Somebody in the room has an older Recess, which plays only checkers.
    [clock-ahead] This computer's clock ran ahead of the server's, so your game was set back.
    [clock-behind] The connection was too slow, so a bot played for you for a moment.
    [too-many-actions] That was more actions than a game allows, so your game was set back.
    [too-long] That message is too long.
   *[not-allowed] Only a player with a seat can do that.
}
online-farewell = { $reason ->
    [version] The server runs another version of Recess. Update whichever is older.
    [secret] This invite or link is old or mistyped, or its room has closed. Ask for a new one. If you typed a room's name, leave it out.
    [busy] The server has too many connections just now. Try again in a moment.
    [locked] The room is locked. Ask its owner to unlock it under Members, and try again.
    [cannot-create] Visitors cannot start a room here. Ask a host or the server's operator for a link.
    [old-page] This page is older than the server. Update it to join.
    [removed] The room's owner has removed you.
    [room-full] The room is full. Try again when somebody has left, or start another room.
    [server-full] The server has no space for another room just now. Try again later.
    [bad-name] A name must have 1 to 20 characters.
    [bad-terms] No game can be played with that setup.
    [gone] That room has closed, or you are no longer in it. Ask for a new invite or link.
    [declined] The host did not let you in.
    [replaced] Your seat was taken up from another window.
    [expired] The room was idle for too long, and has closed.
    [left] You have left the room.
    [malformed] The server could not read what it was sent.
    [flooding] The server was sent too many messages.
   *[closed] The host has closed the room.
}

## Links and phones

online-invite-phones = Invite phones
online-scan = Point a phone's camera at the code, or type this link into its browser:
online-link-trusted = Phones must be on the same Wi-Fi. The link is not encrypted, so use it only on a network that you trust.
online-link-public = Anybody who has the link can come in, until the room is locked or its invite is renewed.
online-link-this-computer = This computer is not on a home or school network, so only its own browser can open the link.
online-copy-link = Copy the link
online-link-copied = The link is on the clipboard.
online-room-link = The link to this room: { $link }
online-in-the-room = In the room: { $names }
online-invited = You are invited to play. Nothing to install, and no account.
online-big-screen = Use as a big screen
online-small-screen = Back to the lobby
online-next-game = Next game
online-nobody-yet = Nobody has joined yet.
online-and-more = and { $count } more
online-lock = Lock the room
online-lock-about = A locked room lets nobody new in. Its members can still come back.
online-create-title = Start a room
online-create-about = Any of the four games, for up to eight. Friends join by its link or QR code.
online-create = Start a room
online-join-about-link = Paste a room's link, or type the code at its end.
online-return-title = Your last room
online-return-about = You were there as { $name }.
online-return = Go back to it
online-update = Update and join
online-leave-first = Leave the room first, and then open that link again.
online-no-server = No room answers at this address. Check that you are on the host's network and that their Recess is open, or ask them for a new link.
online-certificate = This computer does not trust that site's certificate. Check the link, and any login page of your network.
invite-link-damaged = That link is cut short or mistyped. Scan the code again, or ask for the whole link.
invite-link-missing = There is no whole link or code in that text. Ask for it again.
invite-for-desktop = That invite is for the desktop program. Ask the host to press “Invite phones”, and use its link.
server-no-build = This copy of Recess has no browser build. In its source folder, run: scripts/web --no-serve
server-not-a-build = { $folder } holds no browser build. This makes one in target/web: scripts/web --no-serve
online-says = { $name }: { $text }
online-phrase = { $phrase ->
    [hello] Hello!
    [wait] Wait for me
    [good-game] Good game!
   *[again] One more?
}
online-emoji = { $emoji ->
    [thumb] Thumbs up
    [laugh] Ha ha
    [wow] Wow
   *[cry] Oh no
}
online-drop-free-seats = Play without the free seats
online-unlock = Unlock it
online-locked-owner-away = The room is locked, and its owner is away.
online-http-status = The site answered with HTTP status { $status }, and not with a room. Check the link, or ask the server's operator.
