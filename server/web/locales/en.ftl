### Every sentence of the page, in Fluent's syntax (https://projectfluent.org).
### `$isMe` is true where the sentence is about its reader. `$mark` is X or O, and `$square` or `$move` is such as b2.
### `$name` is a person's name, of unknown gender, which can't be declined. `$time` is a length of time, with its unit.
### A translation keeps every key, and every variable that is shown. It uses its own plural categories, and may leave
### out a variable that only selects. Terms, attributes and functions aren't supported. "noughts" is a name, and stays.
### Buttons must be short: three share a row on a phone.

## The language

# This language's own name for itself, as the menu of languages lists it.
language-name = English
# Not a word to translate: ltr, or rtl for a language that is written from right to left.
language-direction = ltr
# The label of the menu of languages.
language = Language
# Not words to translate: what Excel expects between cells, which is a comma or a semicolon.
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = This page needs JavaScript.

## Words that many screens use

home = Home
brand-home = noughts, home
sound = Sound
how-to-play = How to play
cancel = Cancel
close = Close
done = Done
save = Save
# A button that starts a game or an event.
start = Start
next = Next
more = More
share = Share
name = Name
game = Game
clock = Clock
no-clock = No clock
# A clock, such as "3 days a move".
per-move = { $time } a move
time-left = { $time } left
# The tab's title, with the number of games that wait for the player.
title-with-count = ({ $count }) { $title }
next-waiting-game = Next game
loading = Loading…
joining = Joining…
reconnecting = Reconnecting…
new-game = New game
your-turn = Your turn
in-a-terminal = In a terminal:
# `$host` is the server's address.
offline = No answer from { $host }. Trying again…
gave-up = No answer from { $host }, so that wasn't confirmed. Try again.
not-loaded-title = That didn't load
not-loaded = Check your connection, then reload the page. Your seats are kept.
reload = Reload

## Codes and links

code-or-link = Code or link
join = Join
room-code = Room code
event-code = Event code
# A code that signs another device in as this player.
link-code = Link code
share-link = Share link
copy-link = Copy link
link-copied = Link copied.
copy-this-link = Copy this link: { $url }
qr-code = QR code of the link
qr-missing = The QR code didn't load.
loopback-link = Only this computer can open this link. Start the server with --lan for phones nearby, or --tunnel for a friend elsewhere.
damaged-link = This link is damaged
ask-for-link-again = Ask for it again, or type the code.

## The games

# Use the names that your language's players use. Silverman is a person. The last variant stays as it is.
game-name =
    { $game ->
        [infinite] Infinite
        [classic] Classic
        [cube] Cube
        [silverman] Silverman
        [silverman-one-diagonal] Silverman, one diagonal
        [silverman-no-diagonals] Silverman, no diagonals
        [crazy] Crazy
        [gomoku] Gomoku
        [gomoku10] Gomoku 10x10
        [gomoku-exact] Gomoku, exactly five
        [renju] Renju
        [five] Five
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] Three pieces each, and no draws
        [classic] The tic-tac-toe you know
        [cube] Three in a row, in three layers
        [silverman] One wants a line, one wants none
        [silverman-one-diagonal] Only the marked diagonal counts
        [silverman-no-diagonals] Only rows and columns count
        [crazy] Place either mark, and finish a line
        [gomoku] Five in a row, on 15×15
        [gomoku10] Five in a row, on a smaller board
        [gomoku-exact] Exactly five; six wins nothing
        [renju] Gomoku, made fair for both sides
        [five] Renju's rules, on 5×5
    }
game-goal =
    { $game ->
        [infinite] Three in a row wins, but placing a fourth piece removes your oldest.
        [classic] Three in a row wins, and a full board is a draw.
        [cube] Three in a row wins, within a layer or through all three.
        [silverman] The first player wants four equal marks in a line, anyone's; the second wants none.
        [silverman-one-diagonal] The first player wants four equal marks in a row, a column or a1-d4, anyone's; the second wants none.
        [silverman-no-diagonals] The first player wants four equal marks in a row or a column, anyone's; the second wants none.
        [crazy] Place either mark; whoever completes four equal marks in a line wins.
        [gomoku] Five or more in a row win.
        [gomoku10] Five or more in a row win.
        [gomoku-exact] Exactly five in a row win; six or more win nothing.
       *[renju] Five in a row wins; the first player may not make six, two fours or two open threes.
    }
infinite-rule-line = Three in a row wins.
infinite-rule-pieces = You have three pieces: a fourth removes your oldest.
infinite-rule-repeat = You can't repeat a position. With no move, you lose.
rule-passes = Either player may pass. Two passes in a row draw.
computer = Computer
computer-at-level = Computer ({ $level })
computer-level = Computer's level
# The computer's levels. Each is shown alone, and as `$level` or `$next` in other sentences.
level =
    { $level ->
        [easy] easy
        [normal] normal
        [tricky] tricky
        [hard] hard
        [perfect] perfect
       *[other] { $level }
    }
# The two sides, in a game where nobody owns a mark. It must fit in a small circle.
seat-order =
    { $isFirst ->
        [true] 1st
       *[false] 2nd
    }

# The two sides, in a game with stones. It takes the place of X or O as a `$mark`.
colour =
    { $isBlack ->
        [true] Black
       *[false] White
    }

## Swap2

swap2 = Swap2
use-swap2 = Open by swap2, so that neither side starts ahead
# The rule by which a game of gomoku begins.
opening = Opening
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] Free
    }
swap2-explained = Swap2: one places three stones, the other picks a colour. So keep the position even.
swap2-in-event = With swap2, one player places three stones and the other picks a colour, so one game a pairing is fair.
swap2-in-replay = Swap2: these stones were placed before the colours were chosen.
# `$ply` is the number of stones on the board, and `$other` is the player who waits.
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] Place three stones, black first; then { $other } picks a colour.
            [1] Now place a white stone; after one more, { $other } picks a colour.
           *[other] Place one more black stone; then { $other } picks a colour.
        }
        [choose_or_add] Take a colour (White moves next), or add two stones and let { $other } pick.
        [place_two] { $ply ->
            [3] Place a white stone and a black one; then { $other } picks a colour.
           *[other] Now place a black stone; then { $other } picks a colour.
        }
       *[choose] Take the colour that you would rather play; White moves next.
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] { $name } is placing three stones; then you pick a colour.
           *[false] { $name } is placing three stones; then { $other } picks a colour.
        }
        [choose_or_add] { $name } is picking a colour, or will add two stones.
        [place_two] { $isMe ->
            [true] { $name } is adding two stones; then you pick a colour.
           *[false] { $name } is adding two stones; then { $other } picks a colour.
        }
       *[choose] { $name } is picking a colour.
    }
swap2-choice =
    { $side ->
        [black] Take Black
        [white] Take White
       *[add_two] Add two
    }
took-colour =
    { $isMe ->
        [true] You took { $mark }.
       *[false] { $name } took { $mark }.
    }

## The rules

rules = Rules
rules-title = Rules: { $game }
# A heading: the keyboard's keys.
keys = Keys
keys-in-game = Arrows move, Enter or Space places, Esc closes.
keys-in-replay = In a replay, Left and Right step; Home and End jump.
legend-age = Pieces thin as they age. Number 1 is the oldest.
legend-leaving = Faded, with a dot: it leaves on its owner's next move.
legend-repeat = Locked: playing there would repeat a position.
legend-forbidden = Forbidden: the first player may not play there.
tips = Tips
tip-edge = Open on an edge: it wins soonest with best play.
tip-faded = A faded piece can't be part of its owner's next line.
tip-aim = Aim two pieces at your opponent's faded one. It must leave, and they can't refill its square.
rule-roles = The players swap aims each round. On a full board with no line, the second player wins.
rule-diagonals = A diagonal that counts is drawn on the board.
rule-marks = Nobody owns a mark. Choose the one to place with the X and O buttons, or keys.
rule-layers = The three boards are stacked. A line may run through one square of each, in order.
rule-two-taps = With a finger or a stylus, the first tap aims and the second places.

## Home

tagline = Tic-tac-toe with no draws, and its relatives.
play-a-friend = Play a friend
# A button beside the chosen game and clock.
change = Change
you-go-second = You go second
by-myself = By myself
with-others = With others
puzzles = Puzzles
two-on-this-device = Two on this device
play-anyone = Play anyone
run-an-event = Run an event
last-results = Last results
# A player's results so far.
your-record = Your record
devices = Devices
key-suggestion = Your record is kept in this browser alone, which may forget it.
keep-my-record = Keep my record
make-a-group = Make a class or club
your-games-and-groups = Your games and groups
# A call to act, on an event's row.
event-call = Play
# A noun, on a challenge's row.
challenge-call = Challenge
your-group =
    { $isOrganiser ->
        [true] You run this group
       *[false] Your group
    }
how-it-goes = How Infinite goes
step-place = Three pieces each
step-leave = The oldest leaves
step-win = Three in a row wins
your-games = Your games
all-games = Show all { $count }
room-against = Against { $name }
between-games = Between games
rematch-call = Rematch?
# `$x` and `$o` are the players' names.
versus = { $x } v { $o }
on-this-device = On this device
your-event =
    { $isOrganiser ->
        [true] You run this event
       *[false] You are in this event
    }

## Choosing a game and a clock

game-and-clock = Game and clock
other-side-starts = Let the other side start
# No clock.
clock-none = None
# This and the next are the labels of fields for numbers.
minutes-each = minutes each
seconds-added = seconds added a move
each-move = Each move
bad-initial-time = Give each side from a second to 180 minutes.
bad-increment = Add from 0 to 600 seconds a move.

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = Board
square-empty = empty
square-piece =
    { $isMine ->
        [true] your { $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }, yours
       *[false] { $mark }
    }
square-number = move { $number }
square-locked =
    { $repeats ->
        [true] locked, would repeat
       *[false] locked, forbidden
    }
square-leaving = leaves next
# The piece's age among its owner's pieces.
square-order = piece { $order } of { $count }
square-last = last move
square-in-line = winning line
tap-again = Tap { $square } again to place it.
moves = Moves
move = Move
no-moves-yet = No moves yet
# A button that goes to the start of the game.
to-start = Start
previous-move = Previous move
next-move = Next move
# A button that goes to the end of the game.
to-end = End
# A noun, in a list of moves.
move-pass = pass
move-with-mark = { $mark } on { $square }

## The players' cards

unnamed-player = Player { $mark }
# In place of a name, on a seat that nobody has.
free-seat = Empty seat
# This and the next are small tags beside a name.
you = you
away = away
wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# `$side` is X, O or a colour.
change-name-of = Change your name, playing { $side }

## Waiting for an opponent

waiting-for-friend = Waiting for a friend
waiting-for-player = Waiting for a player
waiting-spoken = Waiting for a player.
challenge-sent = { $name } will find your challenge on their Home.
can-close-this = You can close this; your seat is kept.
keep-tab-open = This browser isn't saving data, so keep this tab open.
seeking = Looking for an opponent
seeking-detail = The game starts as soon as someone comes.
how-seeking-works = You will meet the next person who picks the same game and clock. Keep this page open.
waited-for = Waiting for { $time }
nobody-has-come = Nobody has come yet. Keep waiting, or play the computer.
play-the-computer = Play the computer

## Playing

round = Round { $round }
# How many spectators there are.
watching = { $count } watching
turn =
    { $isMe ->
        [true] Your turn
       *[false] { $name }'s turn
    }
turn-with-mark =
    { $isMe ->
        [true] Your turn ({ $mark })
       *[false] { $name }'s turn ({ $mark })
    }
turn-spoken =
    { $isMe ->
        [true] Your turn.
       *[false] { $name }'s turn.
    }
you-are = You are { $mark }.
played =
    { $isMe ->
        [true] You played { $move }.
       *[false] { $name } played { $move }.
    }
# `$vacated` is the square that the player's oldest piece has left.
played-and-freed =
    { $isMe ->
        [true] You played { $move }; { $vacated } is free.
       *[false] { $name } played { $move }; { $vacated } is free.
    }
passed =
    { $isMe ->
        [true] You passed.
       *[false] { $name } passed.
    }
# The reader's piece on that square leaves with their next move.
leaves-next = Your { $square } leaves next.
place-either = Place either mark.
placing = Placing { $mark }.
your-role =
    { $wantsLine ->
        [true] You want a line.
       *[false] You want no line.
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] You want four equal marks in a row or a column, anyone's.
            [silverman-one-diagonal] You want four equal marks in a row, a column or a1-d4, anyone's.
           *[silverman] You want four equal marks in a line, anyone's.
        }
       *[false] { $game ->
            [silverman-no-diagonals] { $name } wants four equal marks in a row or a column, anyone's.
            [silverman-one-diagonal] { $name } wants four equal marks in a row, a column or a1-d4, anyone's.
           *[silverman] { $name } wants four equal marks in a line, anyone's.
        }
    }
wants-no-line =
    { $isMe ->
        [true] You want none.
       *[false] { $name } wants none.
    }
has-the-limits =
    { $isMe ->
        [true] Five in a row wins. You may not make six, two fours or two open threes.
       *[false] Five in a row wins. { $name } may not make six, two fours or two open threes.
    }
clock-starts-later = The clock starts once both have moved.
not-counted = This game won't count in your record.
from-a-position = This game starts from a position, and won't count in your record.
showing-move = Showing move { $ply } of { $count }. Press the board to return.
joined = { $name } joined.
round-begins =
    { $isEvent ->
        [true] Game { $round }.
       *[false] Round { $round }.
    }
away-headline = { $name } is away
is-away = { $name } is away.
is-back = { $name } is back.
no-hurry = No hurry: they have { $time } to come back.
claim-in = You can claim the win in { $time }.
claim-or-wait = You can claim the win, or wait.
seat-is-kept =
    { $hasClock ->
        [true] Your seat is kept; your clock may be running.
       *[false] Your seat is kept.
    }
nothing-can-be-sent = Nothing can be sent until the connection is back.
# Said when the connection has returned.
back = Back.

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] You offered a draw.
       *[false] { $name } offers a draw.
    }
takeback-asked =
    { $isMe ->
        [true] You asked to take back a move.
       *[false] { $name } asks to take back a move.
    }
rematch-asked =
    { $isMe ->
        [true] You asked for a rematch.
       *[false] { $name } wants a rematch.
    }
would-start =
    { $isMe ->
        [true] You would start.
       *[false] { $name } would start.
    }
declined =
    { $what ->
        [draw] { $name } declined the draw.
        [takeback] { $name } declined the take-back.
        [rematch] { $name } declined the rematch.
       *[other] { $name } declined.
    }
withdrew =
    { $what ->
        [draw] { $name } no longer asks for a draw.
        [takeback] { $name } no longer asks for a take-back.
        [rematch] { $name } no longer asks for a rematch.
       *[other] { $name } withdrew an offer.
    }
draw-lapsed = { $name } played on, so your draw offer has lapsed.
taken-back = The move was taken back.
left-the-room =
    { $wasStranger ->
        [true] { $name } left.
       *[false] { $name } left. Whoever opens the link takes the seat.
    }
# A button that opens a list of phrases.
say = Say
says = { $name }: { $text }
mute-phrases = Mute what others say
phrase =
    { $phrase ->
       *[hello] Hello!
        [good_luck] Good luck!
        [well_played] Well played!
        [oops] Oops!
        [thanks] Thanks!
        [one_more] One more?
        [must_go] I must go.
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }: { $detail }.
winner =
    { $isMe ->
        [true] You win
       *[false] { $name } wins
    }
winner-as =
    { $isMe ->
        [true] You win as { $mark }
       *[false] { $name } wins as { $mark }
    }
# Here `$name` and `$isMe` are the loser's.
won-because =
    { $reason ->
        [line] { $line }
        [board_full] the board is full, with no line
        [no_moves] { $isMe ->
            [true] every free square is locked for you
           *[false] every free square is locked for { $name }
        }
        [resign] { $isMe ->
            [true] you resigned
           *[false] { $name } resigned
        }
        [timeout] { $isMe ->
            [true] you ran out of time
           *[false] { $name } ran out of time
        }
        [abandoned] { $isMe ->
            [true] you stayed away
           *[false] { $name } stayed away
        }
        [no_show] { $isMe ->
            [true] you didn't start in time
           *[false] { $name } didn't start in time
        }
       *[other] the game is over
    }
won-by-forfeit = the other side forfeited
no-winner =
    { $reason ->
        [aborted] Called off
        [no_show] Both lose
        [expired] No result
        [board_full] A draw
        [passes] A draw
        [agreed] A draw
       *[other] No winner
    }
no-winner-because =
    { $reason ->
        [aborted] nothing is recorded
        [no_show] neither player came
        [expired] the game was left unfinished
        [board_full] the board is full
        [passes] both passed
        [agreed] both agreed
       *[other] the game is over
    }

## The buttons under the board, and what they ask first

place-mark = Place { $mark }
# A button: to make no move.
pass = Pass
# A button that calls off a game which has barely begun.
abort = Abort
take-back = Take back
undo = Undo
undo-question = Undo your move? This game won't count in your record.
undo-ending-question =
    { $ending ->
        [win] This win stays in your record. Undo, and play on in a game that won't count?
        [loss] This loss stays in your record. Undo, and play on in a game that won't count?
       *[draw] This draw stays in your record. Undo, and play on in a game that won't count?
    }
undo-yes = Yes, undo
offer-draw = Offer draw
# A button: to agree that the game is drawn.
draw = Draw
draw-question = Do you both agree to a draw?
draw-yes = Yes, draw
accept =
    { $what ->
        [draw] Accept draw
       *[takeback] Allow it
    }
decline = Decline
withdraw = Withdraw
resign = Resign
resign-question = Resign?
resign-yes = Yes, resign
wins-this-game = { $name } wins this game.
keep-playing = Keep playing
claim = Claim the win
claim-question = End the game now? It counts as a loss for { $name }.
claim-yes = Yes, claim it
keep-waiting = Keep waiting
hint = Hint
hint-question = Show the best move? This game won't count in your record.
hint-yes = Yes, show it
hint-says =
    { $value ->
        [win] { $moves ->
            [0] Hint: { $move } wins.
            [1] Hint: { $move } wins at once.
           *[other] Hint: { $move } wins in { $moves } moves.
        }
        [loss] Hint: { $move } holds out longest, but best play beats it.
        [draw] Hint: { $move } keeps the draw.
       *[unknown] Hint: { $move } looks best.
    }
# A button: to make the other seat free.
unseat = Free seat
unseat-question = Free { $name }'s seat for someone else?
unseat-yes = Yes, free it
nothing-is-recorded = Nothing is recorded.
# `$own` and `$theirs` are numbers of wins.
score-is-wiped = The score here, { $own }–{ $theirs }, is wiped.
play-both-sides = Play both sides
both-here-question = Is { $name } here with you? Their moves will be made on this device.
both-here-yes = Yes, both here
leave = Leave
leave-question = Leave?
leave-yes = Yes, leave
stay = Stay
rematch = Rematch
# A button that opens the replay of the game.
review = Review
invite = Invite
new-opponent = New opponent
take-the-seat = Take the seat
try-level = Try { $level }
# `$wins` is a number, from 2 up. `$level` and `$next` are levels of the computer.
ready-for-level = That's { $wins } wins against { $level }. Ready for { $next }?

## Why a room can't be entered

no-such-room = No such room
cannot-start = That game can't be started
open-elsewhere = This game is open elsewhere
open-elsewhere-detail = Your seat is in use in another tab, or on another device.
play-here = Play here
no-seat = You have no seat here
seat-was-freed = Your seat was freed. It cost you nothing.
seat-is-gone = Your seat was freed, or it belongs to a player who has signed out of this browser.
join-again = Join again
room-closed = The room has closed
room-closed-detail = Nobody is seated there any more.
room-full = This room is full
room-full-detail = Both seats are taken, but you can watch.
watch = Watch
lost-seat-advice = Did you first open this link elsewhere, such as inside a chat app? Your seat is there: go back to it to play. To move here, choose Devices on its home screen. Or, before the game begins, your friend can free the seat.
seat-is-free = A seat is free
seat-is-free-detail = Someone has left, so there is room for you now.
own-room = This is your room
own-room-question = Wait here, or play both sides?
wait-here = Wait here
has-joined = { $name } has joined
game-has-begun = The game has begun.

## Who is playing

# A newcomer is named by one word from each list, in this order. Don't translate the lists: choose friendly words of your
# own, parted by spaces. Every adjective must agree with every animal, so take animals of one grammatical gender, and none
# that is an insult. A whole name has at most 12 letters, so that it fits a player's card on the narrowest phone.
default-name = { $adjective } { $animal }
name-adjectives = Bold Brave Brisk Calm Cosy Deft Fair Glad Jolly Keen Kind Lucky Merry Neat Noble Swift Wise Witty
name-animals = Bee Crane Deer Dove Elk Finch Fox Hare Heron Ibis Koala Lark Lynx Orca Otter Owl Robin Seal Tiger Wren
# These two stand in place of a name: for a player who gave none, and for one whose data was deleted.
guest = Guest
deleted-player = Deleted player
# A label. The player's name is beside it, as a button.
playing-as = Playing as
someone-else = I am someone else
sign-out = Sign out
play-as = Play as { $name }
signed-out-title = You were signed out
signed-out-elsewhere = This browser is no longer { $name }: it was signed out from another device, or that player's data was deleted. Sign in again with a key or a new card, or go on as a new player.
sign-in-again = Sign in with a key or card
banned-title = You can't play here

## Names

your-name = Your name
type-a-name = Type a name.
who-are-you = Who are you?
someone-else-intro = You get a record of your own, and { $name } keeps theirs.
already-plays-here =
    { $isMe ->
        [true] { $name } already plays here. If that is you, close this. If not, add an initial.
       *[false] { $name } already plays here. If that is you, choose "Play as { $name }". If not, add an initial.
    }
known-here = { $name } already plays on this device, with a record of their own.
add-an-initial = If you are another { $name }, add an initial to your name.
# `$name` was just typed, and `$former` is the name until now.
person-or-name = Is { $name } a new person, or a new name for { $former }?
new-person = A new person
new-person-detail = { $former } keeps their name and games.
new-name = A new name
new-name-detail = { $former } becomes { $name }, with the same record.
who-plays-this-side = Who plays this side?
who-plays-intro = Each person keeps their own record. Changing players starts a new game.
new-game-starts = A new game starts.
game-is-kept =
    { $hasClock ->
        [true] This game is kept for later, but its clock runs on.
       *[false] This game is kept for later.
    }
hand-over-in-event = This game stays theirs, and you enter the event by yourself.
hand-over-in-search = The search starts again.
hand-over-new-room = You get a new room, with another link.
hand-over-this-seat = You take this seat, at 0–0.

## Devices

devices-intro = You are { $name }. There is no account: this browser knows who you are.
several-devices = One player, several devices
several-devices-detail =
    { $count ->
        [0] Keep one record, and begin a game on one device and finish on another.
        [one] You are signed in on { $count } other device too.
       *[other] You are signed in on { $count } other devices too.
    }
use-on-another-device = Use on another device
have-a-code = I have a code
on-your-other-device = On your other device
link-code-remark = It works once, within { $time }. Whoever uses it becomes you, so give it to nobody else.
linked = Linked
linked-detail = Your other device now plays as you. The code is used up.
code-expired = The code has expired
code-expired-detail = Close this, and ask for another.
unlink = Sign out other devices
unlink-question = Sign out other devices?
unlink-cost = Every other browser and terminal that plays as { $name } is signed out, and any unused code stops working. This one stays, with your record and your seats.
unlink-voids-key = Your key or card stops working too.
unlink-yes = Yes, sign them out
unlink-done = Only this browser is { $name } now.
also-on-this-device = Also on this device
also-on-this-device-detail = Each has a record of their own.
not-your-device = Not your device?
not-your-device-detail = Sign out, and this browser keeps nothing of { $name }.
sign-out-of-device = Sign out of this device
sign-name-out = Sign { $name } out of this device
sign-out-question = Sign { $name } out?
sign-out-unknown-devices = The server isn't answering, and this may be { $name }'s only device. If it is, signing out loses their record and games for good.
sign-out-other-devices =
    { $count ->
        [one] { $name } was also signed in on { $count } other device, and needs one that still works to get back to their record.
       *[other] { $name } was also signed in on { $count } other devices, and needs one that still works to get back to their record.
    }
sign-out-only-device = This is { $name }'s only device, so signing out loses their record and games for good.
sign-out-strands-event = Nobody could then hold, continue or end { $event }.
sign-out-strands-group = Nobody could then run { $group }.
sign-out-has-key = { $name } needs their key or card to get back to their record.
sign-out-advice = To avoid that, first choose Devices, then Keep my record.
sign-out-keeps-nothing = This browser will keep nothing of them.
sign-out-yes = Yes, sign out
sign-out-done-title = Signed out
sign-out-done = This browser keeps nothing of { $name }.
your-data = Your data
your-data-detail = The server keeps your name, your totals and your finished games.
erase = Delete my data
erase-question = Delete your data?
# The words in quotes are those of deleted-player.
erase-cost = { $name }'s name and record are deleted from this server, for good. You leave every seat, which resigns any game under way, and all your devices are signed out. Your opponents keep their games, against "Deleted player".
# `$groups` is a list of one or more groups' names.
erase-leaves-groups = You leave { $groups }. Your ratings and results there go, and any card of yours stops working.
erase-deletes-groups = The groups that you run are deleted too, with the players that they made: { $groups }.
erase-yes = Yes, delete it
erased = Your data is deleted
erased-detail = If you play again, it will be as a new player.
link-this-device = Link this device
where-to-get-a-code = On your other device, choose Devices, then Use on another device. Or type the key from your card.
link-question = Link this device?
link-warning = This browser will play as whoever made this code, with their name and record. Go on only if that was you.
former-record-stays = Any record of { $name }'s stays on this device too.
code-does-not-work = That code doesn't work
here-too = You are { $name } here too
here-too-detail = Your games and your record are on both devices. If this device is not yours, sign out under Devices before you go.
way-back-to = To return to { $name }'s record, choose "I am someone else", then "Play as { $name }".

## A player's key

your-key = Your key
your-key-detail =
    { $hasKey ->
        [true] You have a key. If it is lost, or someone else has seen it, make a new one.
       *[false] A browser may forget you. A key brings your record back, on any device.
    }
# A secret of twelve characters that signs a player in.
key = Key
making-key = Making your key…
new-key-question = You have a key already, and it can't be shown again. If you make a new one, the old key or card stops working. Your devices stay signed in.
new-key-yes = Make a new key
key-advice = Save or print it now: it can't be shown again. Whoever has it can play as you.
# On a printed card, under a QR code. `$address` is the server's.
key-how-to-use = Scan, or type this key at { $address }
key-file = The noughts key of { $name }: { $key }{ "\u000A" }Type it at { $address }, or open { $link }{ "\u000A" }Whoever has it can play as you.
key-file-name = noughts key, { $name }.txt
save-as-file = Save a file
print = Print
key-is-kept = I have kept it
have-a-key = I have a key
sign-in-with-key = Sign in with your key
key-field-advice = The twelve characters on your card, or that you saved.
whose-device = Whose device is this?
my-device = This is my device
my-device-detail = You stay signed in.
only-this-visit = Only for this visit
only-this-visit-detail = For a shared computer. Sign out or close the tab, and it forgets you.

## Why the server refused

# For a refusal of which nothing more can be said.
refused = That didn't work. Try again.
# `$square` is such as b2, and `$afterMove` is a move's number. The store is the server's database.
refusal-kind =
    { $kind ->
        [unsupported_protocol] This page is out of date. Reload it.
        [bad_name] That name can't be used. Choose another.
        [bad_token] This device was signed out, or its player was deleted. You can go on as a new player.
        [bad_options] That game, those settings or those moves can't be used. If you followed a link, it may be damaged.
        [not_in_room] You are no longer in that room. It may have closed.
        [not_a_player] You aren't playing here, but you can watch.
        [not_playing] No game is under way.
        [not_your_turn] It's { $name }'s turn.
        [bad_move] That isn't a move in this game.
        [leaving_square] Your piece on { $square } is leaving; you can't play there.
        [occupied] { $square } is taken; choose an empty square.
        [repeats_position] { $square } is locked: it would repeat the position after move { $afterMove }.
        [forbidden] { $square } is forbidden to the first player.
        [bad_code] That isn't a code or a link. Check it, and try again.
        [room_not_found] There is no room with that code. Check the code; the room may have closed.
        [room_full] That room already has two players. You can watch.
        [replaced] This game is open elsewhere.
        [too_early] That can't be done yet.
        [rate_limited] Too many requests from your network. Wait a minute, then try again.
        [server_full] The server is full. Try again in a little while.
        [unavailable] The server can't reach its store just now. Nothing you saw is lost; try again.
        [not_found] There is nothing at this address. Check the link; what it led to may have been deleted.
        [not_allowed] That isn't allowed just now.
        [bad_link_code] That code is wrong, used or expired. Ask for a new one on your other device.
        [code_is_event] That is an event's code. Type it on the home page.
        [code_is_group] That is a group's code. Type it on the home page.
       *[other] The server refused that. Reload the page, and try again.
    }
# `$count` is how many characters were typed, and `$character` is one of them. The last variant stays empty.
refusal-cause =
    { $cause ->
        [code_length] A room code has six characters, such as K7M 2QX; this has { $count }.
        [code_character] A room code never contains '{ $character }': it has no vowels, and no 0, 1, L or Y. Check it with your friend.
        [not_a_room_link] That link doesn't lead to a room. Ask for it again, or type the code.
        [several_links] That holds more than one link. Paste just the one that you want.
        [incomplete_link] That link is incomplete. Copy all of it, or type the code.
        [link_to_results] That link leads to an event's results. To enter, ask for the event's code.
        [name_too_long] That name is too long: it can have 32 characters, or fewer if they are emoji.
        [name_has_controls] A name can't contain control characters, line breaks or text-direction overrides.
        [name_reserved] That name is kept for the computer or the server. Choose another.
        [unfit_title] That name must have 1 to 60 characters, and no control characters.
        [banned] This server's operator has banned you.
        [overline] { $square } is forbidden: the first player may not make six or more in a row.
        [double_four] { $square } is forbidden: the first player may not make two fours at once.
        [double_three] { $square } is forbidden: the first player may not make two open threes at once.
        [claim_too_early] You can claim the win in { $time }.
        [offer_too_soon] You have just made an offer. You can make another after the next move.
        [phrase_too_soon] Wait a moment before you say something else.
        [no_strangers] This server has no games against strangers. Create a room, and send its code.
        [computer_busy] The server's computer has too much to think about. Try again in a moment.
        [damaged] The server can't read that: its copy is damaged.
        [no_such_event] There is no event with that code. Check the code; it may have lapsed.
        [event_over] This event is over.
        [event_entry_closed] Entry to this event is closed, but you can watch.
        [event_full] This event is full, but you can watch.
        [out_of_event] You are out of this event, but you can watch.
        [needs_two_players] An event needs two players who aren't paused.
        [clock_out_of_range] That clock gives too little time, or too much. Choose another.
        [unknown_push_service] Notifications need a recent Chrome, Edge, Firefox or Safari, outside a private window.
        [key_length] A key has twelve characters, and a code from another device has ten. Count them again.
        [key_character] A key has no vowels, and no 0, 1, L or Y. Look at it again.
        [wrong_key] That key doesn't work. Check each character; it may have been replaced by a newer one.
        [in_a_pairing] The engine can't help you while you are playing in an event.
        [file_too_large] That file is larger than 1 MiB, which is the most that is read.
        [no_such_group] There is no group with this code. Check it; the group may have been deleted.
        [group_entry_closed] This group takes no new members. Ask its organiser.
        [group_full] A group has at most 512 members, and this one has no space.
        [group_has_too_many_events] This group has had as many events as a group can. Make a new group.
        [too_many_own_groups] You run as many groups as one person can. Delete one first.
        [too_many_memberships] You are in as many groups as one person can be. Leave one first.
        [too_many_made_players] Your groups have as many cards as one person can make. Delete an old group first.
        [too_many_today] Too many groups or cards were made from your network today. Try again tomorrow.
        [organiser_only] Only the organiser can do that.
        [members_only] This event is for a group's members. Sign in with your key, or watch.
        [not_a_member] That player isn't a member of this group.
        [not_a_made_player] That member joined by themselves, so their name and key are their own.
        [list_has_no_names] That list has no names in it. Put each pupil on a line of their own.
        [list_has_many_columns] It isn't clear which columns hold the names. Copy only those, or include the headings.
        [list_too_long] That list is too long. A group has at most 512 members.
       *[other] { "" }
    }

## A player's record

record-is-private = This record is private
record-is-private-detail = Only its own player can see a record.
no-games-yet = No games yet
no-games-yet-detail = A record starts with the first finished game.
no-counted-games = No game has counted yet. One with a hint or an undo, or from a position, is listed but not counted.
no-games-kept = No games are kept.
# This and the next two are headings over numbers of games.
won = Won
lost = Lost
drawn = Drawn
win-rate = Win rate
head-to-head = Head to head
against = Against
by-game = By game
best-level = Best level beaten
events = Events
games = Games
older-games = Older games
game-against =
    { $ending ->
        [win] Beat { $name }
        [loss] Lost to { $name }
        [draw] Drew with { $name }
       *[none] No result against { $name }
    }
uncounted = not counted

## Replays

replay = Replay
no-such-game = No such game
move-of = Move { $ply } of { $count }
to-move = { $name } to move.
# This and the next are tags on a player's card: they won, or they moved first.
card-won = won
card-first = first
analysing = Analysing…
no-analysis-yet = No analysis yet.
mistake = Mistake
labels-explained = A label says what a move there would be worth to the side that is to move.
# What a move on a square is worth to the side that makes it. `$moves` counts the winner's own.
square-worth =
    { $value ->
        [win] { $moves ->
            [0] wins
            [1] wins now
           *[other] wins in { $moves }
        }
        [loss] { $moves ->
            [0] loses
           *[other] loses in { $moves }
        }
        [draw] draws
       *[unknown] unsolved
    }
# `$worth` is one of square-worth.
square-worth-with-mark = { $mark }: { $worth }
better-move = better for { $name }
this-move-won = This move won the game.
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] This move hastened the end.
            [one] This move hastened the end: { $name } can now win in { $moves } move.
           *[other] This move hastened the end: { $name } can now win in { $moves } moves.
        }
       *[false] { $moves ->
            [0] This move lost it.
            [one] This move lost it: { $name } can now win in { $moves } move.
           *[other] This move lost it: { $name } can now win in { $moves } moves.
        }
    }
with-best-play =
    { $value ->
        [draw] With best play from here, it is a draw.
        [unknown] This move is not solved.
       *[other] { $moves ->
            [0] With best play from here, { $name } wins.
            [one] With best play from here, { $name } wins in { $moves } move.
           *[other] With best play from here, { $name } wins in { $moves } moves.
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] Best was { $move }, which wins.
            [1] Best was { $move }, which wins at once.
           *[other] Best was { $move }, which wins in { $moves }.
        }
        [loss] Best was { $move }, which holds out longest.
        [draw] Best was { $move }, which draws.
       *[unknown] { $move } might have held.
    }
lost-while-winning =
    { $reason ->
        [timeout] { $name } ran out of time in a won position.
        [abandoned] { $name } stayed away in a won position.
       *[resign] { $name } resigned in a won position.
    }
room-named = Room { $code }
no-longer-in-room = You are no longer in that room here
wants-a-rematch = { $name } wants a rematch
your-turn-on-clock = Your turn, on the clock
go-back = Back
back-to-room = Back to room
download = Download
file-format =
    { $format ->
        [sgf] SGF
        [psq] Piskvork (.psq)
       *[list] List of moves
    }
try-again = Try again
try-again-title = Try again from here
# The label of a menu of moments in the game.
from = From
from-the-start = The start
before-move = Before move { $ply } ({ $move })
after-move = After move { $ply } ({ $move })
# The label of a menu of sides to play.
play-side = Play
side-and-name = { $side } ({ $name })
who-moves-next =
    { $isMe ->
        [true] It is your move.
       *[false] The other side moves next.
    }
marks-swap = The marks swap: O's pieces are yours, as X.
link-for-a-friend = Link for a friend

## Analysis

analysis = Analysis
analyse = Analyse
no-such-position = No such position
empty-board = Empty board
play-both-sides-here = Play both sides, or open a record.
best-move = Best move
# A button that plays the best move.
play-best = Best
play-from-here = Play from here
# A line here is a sequence of moves, or variation.
lines = Lines
first-line = First line
other-line = { $ply }. { $move }
engine-best = Best: { $move }.
# `$worth` is one of square-worth, such as "wins in 3".
engine-best-proved = Best: { $move }, which { $worth }.
# `$moves` is a sequence of squares.
engine-line = Likely line: { $moves }.
# `$name` is a side, such as X or Black. `$chance` is a percentage.
engine-chance = { $name }'s chance: { $chance }.
engine-turning-point = This move was the turning point.
course = { $name }'s chance at each move
# A button that opens a record. A record here is a file with the moves of a game.
open = Open
open-record = Open a record
record-text = A record, or a list of moves
record-advice = Paste one here, choose a file, or drop one on the page: SGF, .psq or a list of moves, up to 1 MiB. The server keeps nothing.
# The server's own account of the fault follows each of these three, in English.
record-unreadable = That record can't be read.
record-read-in-part = The record can't be followed beyond this.
position-unreadable = These moves can't be played.
read-pasted = Read it
choose-file = Choose a file
games-in-record =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
game-in-record = Game { $number }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## Puzzles

puzzle-caption =
    { $mode ->
        [day] Today's puzzle
        [run] Puzzle run
       *[linked] Puzzle
    }
today = Today
# A noun: a series of puzzles, solved one after another.
run = Run
run-standing = { $streak } in a row · Best { $best }
# `$moves` is a number of moves.
puzzle-task = { $mark } to play and win in { $moves }
puzzle-played = { $mark } played { $move }.
puzzle-right = Right. Now win in { $moves }
puzzle-answered = { $mark } answered { $move }.
puzzle-wrong = Not { $move }
puzzle-ended = That ends the game without a win.
puzzle-refuted =
    { $ending ->
        [wins] { $mark } answers { $move }, and wins.
        [draws] { $mark } answers { $move }, and draws.
       *[none] { $moves ->
            [0] That doesn't win at once. { $mark } answers { $move }.
            [one] { $mark } answers { $move }, and you can't win in { $moves } more move.
           *[other] { $mark } answers { $move }, and you can't win in { $moves } more moves.
        }
    }
puzzle-solved = Solved
puzzle-misses =
    { $count ->
        [0] Without a miss.
        [one] After { $count } wrong move.
       *[other] After { $count } wrong moves.
    }
next-puzzle = Next puzzle
more-puzzles = More puzzles
skip = Skip
no-such-puzzle = No such puzzle
game-has-no-puzzles = { $game } has no puzzles.
puzzle-not-found =
    { $mode ->
        [run] This one couldn't be made. Skipping it costs your run nothing.
       *[other] This link leads to no puzzle. It may have been cut short.
    }

## Setting an event up

format = Format
format-name =
    { $format ->
       *[arena] Arena
        [swiss] Swiss
        [round_robin] Round robin
        [knockout] Knockout
    }
format-explained =
    { $format ->
       *[arena] Everyone plays all the time, with a new opponent after each game. Latecomers can join.
        [swiss] A set number of rounds, each against someone close in points. Nobody is knocked out.
        [round_robin] Everyone meets everyone once. Best for up to ten players.
        [knockout] Whoever loses a pairing is out, until one player is left.
    }
# How long an event lasts.
length = Length
rounds = Rounds
games-in-pairing = Games in a pairing
automatic = Automatic
optional = Optional
# The name of an event whose organiser gave it none. `$game` is a game's name, such as Gomoku.
default-event-name =
    { $format ->
       *[arena] { $game } arena
        [swiss] { $game } Swiss
        [round_robin] { $game } round robin
        [knockout] { $game } knockout
    }
create-event = Create event

## Where an event stands

no-such-event = No such event
event-status =
    { $status ->
        [open] Not started
        [running] Under way
       *[finished] Finished
    }
round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
round-of = Round { $round } of { $count }
final = Final
last-games = Last games
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
no-players-yet = No players yet
entry-is-open = Entry is open
entry-is-closed = Entry is closed
few-will-meet =
    { $count ->
        [one] So few will all have met after { $count } round
       *[other] So few will all have met after { $count } rounds
    }
# `$players` is a number.
players-will-meet =
    { $count ->
        [one] { $players } players, who will all have met after { $count } round
       *[other] { $players } players, who will all have met after { $count } rounds
    }
next-round-in = Next round in { $time }
games-under-way =
    { $count ->
        [one] { $count } game under way
       *[other] { $count } games under way
    }
paced = The server is slowing new games: this network has started too many
on-hold = On hold
why-held =
    { $cause ->
        [absence] Too few players are here. It goes on by itself when they are back.
       *[organiser] The organiser has held the event.
    }
ended-early =
    { $cause ->
        [everyone_met] Everyone had played everyone else
        [no_pairing] No further round could give everyone a new opponent
        [organiser] Ended by the organiser
       *[lapsed] Closed before its end
    }
nothing-is-lost = Nothing is lost.
# `$names` is a list, whose last item may be more-players.
missing = Missing: { $names }.
more-players = { $count } more

## An entrant in an event

# A button: to enter an event, which is a tournament.
enter = Enter
name-in-event = Everyone in the event will see it.
change-name = Change name
play-too = Play too
resume = Resume
pause =
    { $isOrganiser ->
        [true] Pause me
       *[false] Pause
    }
event-is-for-members = This event is for a group's members. If you are one, sign in with your key or card. Anyone can watch.
back-to-group = Back to the group
you-were-removed = You are no longer in this event, but you can watch.
entry-closed-but-watch = Entry to this event is closed, but you can watch.
event-game-elsewhere = Your game is open in another tab, or on another device.
you-are-in = You are in
games-open-here =
    { $isOrganiser ->
        [true] You play from this device. Your games open here by themselves.
       *[false] Waiting for the organiser to start. Your games open here by themselves.
    }
name-is-numbered = Here you are { $name }, since another player had your name first.
games-open-elsewhere = Your games open on another of your devices.
your-game-is-on = Your game is on
game-starting = Your game is starting
game-starting-spoken = Your game is starting.
you-are-out = You are out
watch-the-others = You can watch the other games.
you-are-paused = You are paused
why-paused =
    { $cause ->
        [no_show] You didn't make your first move in time, so you lost that pairing.
        [left] You left your game, so you lost that pairing.
       *[other] { "" }
    }
resume-before-start = Resume before the start, or you are left out.
cost-of-pause =
    { $format ->
        [round_robin] You lose each round that starts while you are paused.
        [knockout] You are out if a round starts while you are paused.
       *[other] You get no games until you resume.
    }
waiting-for-event = Waiting for the event to go on
waiting-for-results = Waiting for the results
waiting-for-opponent = Waiting for an opponent
waiting-for-round = Waiting for the next round
keep-page-open = Keep this page open. Your game starts by itself.
last-games-detail = The last games are being played out.
others-still-playing = The other games are still being played.
keep-screen-on = Keep your screen on. If your phone locks, you may miss your game.
turn-on-chime = Turn on the chime
sitting-out = You sit this round out.
you-have-a-bye =
    { $format ->
        [knockout] You have a bye to the next round.
       *[other] You have a bye, which scores as a won pairing.
    }
last-game-called-off = Your last game was called off.
last-game-won =
    { $reason ->
        [no_show] You won: your opponent didn't start.
       *[other] You won your last game.
    }
last-game-lost = You lost your last game.
last-game-drawn = You drew your last game.
rank-of = Rank { $rank } of { $count }
event-is-over = The event is over
you-share-first = You share first place
you-won-event = You won the event
# `$game` is a number.
game-of = Game { $game } of { $count }
deciding-game = Deciding game
first-move-within =
    { $isMe ->
        [true] Make your first move within { $time }, or you lose.
       *[false] { $name } has { $time } to make a first move.
    }
next-game-in = The next game starts in { $time }.
back-to-standings = Back to the standings in a moment.
stay-in = Stay in
pause-after-this = Pause after this
leave-pairing-question = Leave? You lose what remains of this pairing, and are paused.

## The organiser of an event

# A button that suspends the event.
hold = Hold
continue = Continue
close-entry = Close entry
open-entry = Open entry
go-on-question = Go on without them?
cost-of-going-on =
    { $format ->
        [knockout] Whoever misses a game is out.
        [round_robin] They lose each round that they miss.
       *[other] They lose any game that is waiting, and are paired again once they are back. A round needs two players.
    }
go-on-yes = Yes, go on
remove-a-player = Remove a player
remove-question = Remove { $name }?
remove-cost = They lose any game that is under way or still due, and can't enter again.
remove-yes = Yes, remove
# A button that ends the event.
end = End
end-question = End the event?
end-cost = Games under way are called off, and the standings become final.
end-yes = Yes, end it
download-csv = Download CSV
share-results = Share results

## An event's standings

players = Players
player = Player
standings = Standings
standings-key = won–drawn–lost, and points
names-appear-here = Scan the code, or type it on the home page. Names appear here.
show-everyone = Show everyone
entrant-status =
    { $status ->
        [out] out
       *[paused] paused
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
byes =
    { $count ->
        [one] { $count } bye
       *[other] { $count } byes
    }
forfeit-wins =
    { $count ->
        [one] { $count } game won by forfeit
       *[other] { $count } games won by forfeit
    }
forfeit-losses =
    { $count ->
        [one] { $count } game forfeited
       *[other] { $count } games forfeited
    }
tiebreak-value = tiebreak { $value }
winners = Winners
place =
    { $rank ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
more-winners = and more, in the standings
points-heading = Points
tiebreak-heading = Tiebreak
removed-heading = Removed
# F is the letter that forfeit-explained explains.
pairing-score =
    { $isForfeited ->
        [true] { $points }F
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] Final
        [1] Semi-finals
       *[other] Round { $round }
    }
bye = bye
pairings = Pairings
# `$x` and `$o` are names, and `$score` is such as 2–0.
pairing-result = Round { $round }: { $x } { $score } { $o }
pairing-bye = Round { $round }: { $name } had a bye
points-explained = A win is 2 points, and a draw 1.
bye-explained = A bye is { $count } points.
tiebreak-explained =
    { $format ->
       *[arena] Among equal points, fewer games ranks higher.
        [swiss] Tiebreak (Buchholz): the sum of your opponents' points. A bye or a win by forfeit adds your own.
        [round_robin] Tiebreak (Sonneborn–Berger): your points against each opponent, times that opponent's points.
        [knockout] Places go by the round reached. Whoever has no points, no bye and no move is last.
    }
forfeit-explained = F marks a forfeit.
removal-explained = A player who was removed before half their games counts for nobody.
went-on =
    { $by ->
        [lot] Round { $round }: { $name } went on by lot, since neither played.
       *[second_move] Round { $round }: { $name } went on for drawing the deciding game as second mover, a side given by lot.
    }
games-to-watch = Games to watch
watch-game = Watch { $x } v { $o }
more-games = More games

## Making a group, and joining one

group-intro = A group keeps its members, its events and a ladder from week to week. Nobody needs an account.
group-name = The group's name
group-name-example = Such as Class 7b
create-group = Make it
organiser-needs-key = Your group hangs on your key. If this browser forgets you, nothing else gets you back in.
group-code = Group code
join-group-title = Join group { $code }
join-group-detail = Only its organiser and members see a group's page and ladder. Anyone with an event's own link can see that event's results.
no-longer-in-group = You are no longer in this group
no-longer-in-group-detail = You left or were removed, or the group was deleted.
join-as = Join as { $name }
name-in-group = Everyone in the group will see it.
have-a-card = I have a card

## A group's page

run-by = Run by { $name }
member-count =
    { $count ->
        [0] No members yet
        [one] { $count } member
       *[other] { $count } members
    }
next-event = Next event
no-event-now = No event is on. The next will appear here, and on your Home.
first-event-detail = Members find it on their Home, and need no code.
start-an-event = Start an event
other-settings = Other settings
go-to-event = Go to the event
challenges-you = { $name } challenges you
# A group's members, ranked by rating.
ladder = Ladder
no-ladder-yet = Ratings appear here when the first event has finished.
rating = Rating
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
rating-value =
    { $isUncertain ->
        [true] { $rating }?
       *[false] { $rating }
    }
# `$first` and `$last` are ratings.
rating-history = From { $first } to { $last }
uncertain-explained = ? marks a rating that is still uncertain. It settles with more games.
past-events = Past events
won-by = Won by { $names }
older-events = Older events
members = Members
members-advice =
    { $isOrganiser ->
        [true] Choose a name to replace a lost card, rename or remove.
       *[false] Choose a name to challenge them.
    }
show-all-members = Show all { $count }
# A button: to challenge a member to a game.
challenge = Challenge
leave-group = Leave the group
leave-group-question = Leave { $group }?
leave-group-cost = You leave its ladder, and any event that is under way. Your rating waits for you, should you join again.
group-expiry = A group that nobody has used for 400 days is deleted, with the players that it made.

## Running a group

add-members = Add members
add-members-detail = Paste your class list, and print a card for each pupil. Or let people join with the code.
add-members-closed = Entry is closed, so the code lets nobody in. Cards still work.
paste-class-list = Paste a class list
class-list = Class list
class-list-advice = One pupil on each line, typed or copied from a spreadsheet. First names are enough.
names-understood =
    { $count ->
        [0] Nobody new to add
        [one] { $count } name to add
       *[other] { $count } names to add
    }
names-numbered = A number tells two pupils of one name apart. You can rename them later.
lines-skipped =
    { $count ->
        [one] { $count } line left out
       *[other] { $count } lines left out
    }
why-skipped =
    { $why ->
        [heading] a heading
        [no_name] no name in it
        [already_member] a member already
       *[unfit_name] too long, or not allowed as a name
    }
add-and-make-cards = Add them, and make cards
edit-list = Change the list
cards-title =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
cards-advice = Print these now: the keys can't be shown again. A card signs its pupil in on any device.
cards-unprinted-question = Go on without printing?
cards-unprinted-cost = These keys can't be shown again. You would have to replace each card, one at a time.
cards-unprinted-yes = Discard the cards
replace-card = Replace lost card
replace-card-detail = The old card stops working, and { $name } is signed out everywhere. Their record stays.
rename = Rename
rename-title = Rename { $name }
remove-member = Remove
remove-member-cost =
    { $isMade ->
        [true] This player and their record are deleted for good, and their card stops working. The others keep their ratings.
       *[false] They leave the group and its ladder, and keep their own record. To stop them joining again, close entry.
    }
delete-group = Delete the group
delete-group-question = Delete { $group }?
delete-group-cost = Its ladder is deleted for good, and so is every player with a card from it. Those who joined by themselves keep their own records.
register-file-name = { $group }.csv

## Notifications

notify-me = Tell me when it's my turn
notify-suggestion = Your seat is kept while you wait.
notifications = Notifications
notify-is-off = This device can tell { $name } when a friend joins, moves or asks for a rematch, even with the page closed. Anyone who uses it will see that.
notify-is-on = This device tells { $name } when a friend joins, moves or asks for a rematch.
notify-how-to-stop = You can stop that under Devices.
notify-start = Turn notifications on
notify-stop = Stop notifications
notify-needs-https = Notifications need an address that starts with https, which whoever runs this server can set up.
notify-needs-home-screen = On an iPhone or iPad, notifications work once this page is on the Home Screen, in iOS 16.4 or later.
notify-needs-browser = Notifications need a recent Chrome, Edge, Firefox or Safari, outside a private window.
notify-blocked = Notifications are blocked for this site, and will work once you allow them in the browser's or the device's settings.
notify-unanswered = The browser's question wasn't answered. Try again, and choose Allow.
notify-failed = This browser couldn't set notifications up. Check your connection and that this isn't a private window, then try again.
home-screen-prepare = Add it to the Home Screen
home-screen-title = Add this page to your Home Screen
home-screen-steps = Tap Share, then Add to Home Screen. Open noughts from there within ten minutes, and your games come with you.
home-screen-code = If it opens without them, type { $code } into its field for a code. Give that code, and this page's address, to nobody else.
home-screen-expired-title = Bring your games here
home-screen-expired = The code that this app came with no longer works. In Safari, open noughts and choose Devices, then Use on another device. Type that code here.
# A notification's title. `$name` is the opponent's.
alert =
    { $about ->
        [joined] { $name } has joined your game
        [rematch] { $name } asks for a rematch
        [challenge] { $name } challenges you
        [game_over] Your game against { $name } is over
       *[your_turn] Your turn against { $name }
    }
# Says whose notification it is, on a device that several people use.
alert-for = For { $name }
alert-unknown = A game is waiting
