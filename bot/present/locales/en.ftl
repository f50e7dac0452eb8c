# Everything that the bot says to players. `$at` is a moment, which Discord shows in the reader's
# own time. The messages about unreadable grids, words and files are in core/errors.py.

## Shared pieces

points = { $points } { $points ->
        [one] point
       *[other] points
    }
found = { $count } found
and-more = and { $count } more
streak = 🔥 Daily streak: { $days } { $days ->
        [one] day
       *[other] days
    }
no-definitions = There are no definitions in { $language }.
part-of-speech = { $part }
period = { $period ->
        [today] Today
        [week] This week
       *[all] All time
    }
placeholder = One moment…

## Buttons and the form

button-guess = Guess
button-hint = Hint
button-end = End
button-recap = Recap
button-again = Play again
button-daily-guess = Guess
button-daily-play = Progress
button-daily-progress = Progress
button-daily-join = Play too
button-daily-share = Share
button-daily-answers = Answers
button-forget = Delete
form-title = Guess
form-label = Your words
form-placeholder = Up to { $limit }, separated by spaces, commas or lines

## The board

board-title = { $mode ->
        [secret] Secret round
        [tabletop] Tabletop round
       *[open] Open round
    }
board-rules = { $rules ->
        [reuse] Spell words of { $shortest } or more letters through touching tiles, diagonals too; you may come back to a tile, but not stay on it.
        [orthogonal] Spell words of { $shortest } or more letters by stepping up, down, left or right, using no tile twice.
        [orthogonal-reuse] Spell words of { $shortest } or more letters by stepping up, down, left or right; you may come back to a tile, but not stay on it.
       *[classic] Spell words of { $shortest } or more letters through touching tiles, diagonals too, using no tile twice.
    }
board-progress = { $found } of **{ $total } words** found
board-total = How many of the **{ $total } words** can you find?
board-empty = It has **0 words** in { $language }, but any letters can be traced. For other words, choose a language
board-unlisted = Listing this grid's words would take too long, but guesses score all the same
board-ends = ends <t:{ $at }:R>
board-over = the round is over
board-points-each = 🏆 { $players }
board-words-each = ✏️ Found so far: { $players }
board-latest = Latest: { $words }
board-sealed = This grid gives away a board still in play, so guesses are private and its answers wait
board-cannot-post = ⚠️ I may not post in this channel. If no recap comes when time is up, press End.
mode = { $mode ->
        [secret] Press Guess or type /guess; guesses are private and every finder scores
        [tabletop] Press Guess or type /guess; guesses are private and shared words cancel
       *[open] Press Guess or type /guess; the first finder scores
    }
difficulty = { $level }
unranked = your own grid, so not on the leaderboard
grid-in-file = The { $rows }×{ $columns } grid is in grid.txt.
grid-too-long = The { $rows }×{ $columns } grid is too long for a message, and I may not attach files here.
alt-board = A grid of { $rows } by { $columns } tiles. Row by row: { $tiles }
alt-path = A path for { $word }, by row and column: { $cells }.

## Guesses

tally = { points } · { $found } of { $total } words found
tally-unlisted = { points } · { $found } found
tally-daily = { points } · { $found } of { $total } common words found
note-hinted = (hinted)
note-bonus = (bonus)
note-found-for-nothing = found, but the hint took its point
note-found-by = already found by { $name }
note-repeat = you have it already
note-late = is a word, but the round is over
note-too-short = traces, but a word needs { $shortest } letters here
note-not-a-word = traces, but is not in the dictionary
note-denied = traces, but this server does not count it
note-blocked = is not a word that this game accepts
note-undecided = the search ran out of time before it could tell
miss-absent = there is no { $letter } on the board
miss-split-tile = the { $letter } tile must be used whole
miss-needs-reuse = would need the same { $letter } twice
miss-needs-diagonal = would need a diagonal step
miss-not-touching = no { $letter } touches that { $last }
miss-taken = no unused { $letter } touches that { $last }
miss-allowed-by = { $why } (allowed with rules: { $rules })
miss-after = gets as far as { $prefix }; { $why }

## Counts, hints and definitions

count-exact = { $paths } { $one ->
        [True] path spells
       *[False] paths spell
    } { $word }
count-at-least = at least { count-exact }
count-about = { $head }, about { $estimate } in all
count-unfinished = The search ran out of time before it had counted every path.
count-path = One path, by row and column: { $cells }
hint-start = { $length } letters, starting on { $tile }
hint-cell = { $start } in row { $row }, column { $column }
hint-worth = { $points ->
        [0] With the hint it earns no points, but counts as found.
       *[other] With the hint it is worth { points }.
    }
hint-length = { $length } letters: { $count }
hint-left = Still to find — { $counts }
hint-none = No common word is left to find, and rare ones get no hints.
hint-all-found = No word is left to find.
define-none = **{ $word }** is in the dictionary, but I have no definition for it.
define-not-a-word = **{ $word }** is not in the dictionary.
define-does-not-score = It is not in the game's dictionary, so it does not score.
define-blocked = That is not a word that this game accepts, and I have no definition for it.

## The recap

recap-title = Round over
recap-totals = **{ $total } words**: { $found } found, { $missed } missed
recap-unlisted = { $found } found, on a grid too rich to list
recap-best = best { $word }
recap-cancelled = Shared, so cancelled ({ $count }): { $words }
recap-missed = Best words missed
recap-no-file = -# The full list needs the Attach Files permission, which I lack here.
recap-drawn = The picture shows { $word }.
recap-sealed = This grid gives away a board still in play, so its words stay hidden until <t:{ $at }:f>. Press Recap on the board then.
recap-expired = The list of missed words was deleted after 30 days.
recap-replay = Replay this board anywhere: { $command }
recap-replay-file = Replay this board anywhere with grid.txt as the file: { $command }
list-ranking = Ranking ({ $count })
list-found = Found ({ $count })
list-missed = Missed ({ $count })
list-cancelled = cancelled

## The daily puzzle

daily-title = Daily puzzle · { $day }
daily-target = **{ $total } words** are on the board. The { $common } common ones are the target; the rest are a bonus.
daily-bonus = { $count } bonus
daily-common = { $count } common
daily-own-words = Yours: { $words }
daily-ranking = The day's ranking
daily-ends = Press Guess to play; only you see your words · next puzzle <t:{ $at }:R>
daily-over = This day ended <t:{ $at }:R>. Today's puzzle is at /boggle daily
daily-invitation = Press Guess to play at your own pace; only you see your words
daily-shared = **Daily puzzle · { $day }** · { $name }
daily-answers-title = Answers · { $day }
daily-missed = Common words you missed: { $words }

## Standings

leaderboard-title = Leaderboard · { $period }
leaderboard-empty = Nobody has scored yet. Start with /boggle new or /boggle daily.
leaderboard-note = Dealt boards and daily puzzles in this server count; supplied grids do not.
stats-title = Statistics · { $name }
stats-empty = No points yet for { $name } on this server's dealt boards. Start with /boggle new or /boggle daily.
stats-place = Place in this server: { $place }
stats-best = Best word: **{ $word }** ({ points })
chart-title = Points in the last { $days } days
chart-day = { $month }/{ $day }

## Settings and privacy

settings-title = This server's settings:
settings-saved = Saved. New rounds use these settings:
settings-allowed = Allowed ({ $count }): { $words }
settings-denied = Denied ({ $count }): { $words }
setting-usual = the usual
setting-on = on
setting-off = off
word-allowed = **{ $word }** scores in { $language } from the next round on.
word-allowed-but-short = **{ $word }** is allowed in { $language } from the next round on, but a word needs { $shortest } letters here. The `min_length` setting changes that.
word-denied = **{ $word }** does not score in { $language } from the next round on.
forget-question = This deletes all that is stored about you, in every server: your name, words, points, streak and daily puzzles. It cannot be undone. Messages already in Discord stay.
forget-done = Done. Nothing about you is stored any more.

## Refusals and faults

refusal-no-board = There is no board here yet. Start one with `/boggle new`.
refusal-no-board-to-count = There is no board here yet. Start one with `/boggle new`, or give this command a `grid`.
refusal-grid-and-file = Give the board as `grid` or as `file`, not both.
refusal-size-with-grid = `size` is for random boards, and this grid is { $rows }×{ $columns }. Leave one of the two out.
refusal-file-unreadable = I could not fetch that file from Discord. Attach it again.
refusal-round-protected = People are scoring in this round. Its starter or a moderator can end it now; anyone can try again <t:{ $at }:R>, if nobody scores before then.
refusal-already-playing = A new round has already begun here. `/boggle show` brings up its board.
refusal-round-over = This round is over. `/boggle end` shows its recap, and `/boggle new` starts another.
refusal-hint-sealed = This grid gives away a board still in play, so it has no hints until <t:{ $at }:f>.
refusal-hint-unlisted = This grid has too many words to list, so it has no hints. A smaller one has.
refusal-answers-sealed = The answers come out <t:{ $at }:R>, once this date has ended everywhere.
refusal-cannot-deal = I found no good board for those options. Try another size, rule set or difficulty.
refusal-unknown-language = That language is not installed. Choose from { $known }.
refusal-unknown-timezone = I do not know that time zone. Type a city, such as Seoul, and pick from the list. Nothing was changed.
refusal-clock-too-short = A clock needs { $shortest } seconds or more; 0 gives each mode its usual clock. Nothing was changed.
refusal-set-and-reset = `{ $name }` is both set and reset. Do one of the two. Nothing was changed.
refusal-cannot-write = I cannot write in <#{ $channel }>. Give me View Channel and Send Messages there, or pick another channel. Nothing was changed.
refusal-chat-unavailable = Guessing in chat is off for this whole bot. Its operator can turn it on with `BOGGLE_CHAT_GUESSES=true` and the Message Content intent. Nothing was changed.
refusal-cannot-react = To mark guesses in chat I need Add Reactions and Read Message History. Grant them and try again. Nothing was changed.
refusal-needs-manage-server = This needs the Manage Server permission. Ask somebody who has it.
refusal-one-word = Give one word at a time.
refusal-word-blocked = That word is a slur, and never scores in any server.
refusal-house-word-length = A server's own word has { $shortest } to { $longest } letters.
refusal-house-list-full = A server can allow or deny { $limit } words in each language. Undo one with the opposite command first.
refusal-not-your-button = That button is somebody else's. Use `/boggle forget` for your own data.
refusal-unknown-button = That button or command is out of date. `/boggle help` lists what I can do.
refusal-busy-player = I am still working on your earlier requests. Please try again once they are answered.
refusal-busy-server = This server has a lot of heavy work under way. Please try again in a few seconds.
refusal-busy-bot = I have more heavy work than I can take on. Please try again in a few seconds.
refusal-restarting = I am restarting. Please try again in a few seconds; your round is safe.
fault = Something went wrong on my side. Please try again, and if it keeps happening give the bot's operator this reference: `{ $reference }`
fault-database = I could not reach my database, so that may not have been saved. Please try again in a moment. Reference for the bot's operator: `{ $reference }`

## Help

help =
    ### How to play
    Spell words by stepping from tile to touching tile. A QU tile is used whole, and # is blocked.
    {"**"}YES** means that a word can be traced. It scores if it is also in the dictionary: up to 4 letters earn 1 point, 5 earn 2, 6 earn 3, 7 earn 5, and 8 or more earn 11. Korean has its own table.
    - `/boggle new` deals a board, or takes yours as `grid` (TEAR/GMSX/QOIN) or `file`
    - `/guess` checks up to 25 words; the Guess button takes more
    - `/boggle hint` gives more each time, and halves that word's points
    - `/boggle show` brings the board back; `/boggle end` gives the recap
    - `/count` counts a word's paths and draws one; `/boggle define` explains a word
    - `/boggle daily` is today's puzzle, the same for everyone
    - `/boggle leaderboard` and `/boggle stats` show who leads; `/boggle forget` deletes your data
    - `/boggle-admin` has this server's settings and word list
    {"**"}Rules:** `classic` allows diagonals and uses a tile once, `orthogonal` forbids diagonals, and `reuse` and `orthogonal-reuse` let you come back to a tile.
    {"**"}Modes:** in `open` the first finder scores; in `secret` guesses are private and every finder scores; `tabletop` is like secret, but shared words cancel.

## Descriptions of commands and options, at most 100 characters each

command-boggle = Play word-grid games
command-new = Post a new board: a random one, or your own
command-show = Show this channel's board again
command-hint = Get a hint; the hinted word scores less
command-end = End the round and show the recap
command-help = How to play
command-define = Look up what a word means
command-daily = Play today's puzzle, in private
command-leaderboard = Show this server's best players
command-stats = Show a player's progress, best word and streak
command-forget = Delete all that is stored about you
command-guess = Check words against this channel's board
command-count = Count the paths that spell a word, and draw one
command-admin = Set up word-grid games in this server
command-settings = Show or change this server's defaults
command-allow = Make a word score here, from the next round on
command-deny = Stop a word from scoring here, from the next round on
option-grid = Your own grid, like TEAR/GMSX/QOIN; [QU] is one tile and # is blocked
option-file = A text or CSV file with your own grid
option-size = The side of a random board
option-rules = Which tiles touch, and whether a tile may be used again
option-mode = Open: first finder scores. Secret: every finder does. Tabletop: shared words cancel
option-seconds = How long the round lasts
option-difficulty = How many common words a random board has: easy has the most
option-language = The language of the words
option-words = One word, or up to 25 separated by spaces or commas
option-word = The word
option-count-grid = A grid for this question only; the round is left alone
option-period = Which points to count; this week unless you choose
option-player = Whose statistics; yours unless you choose
option-default-seconds = How long rounds last; 0 gives each mode its usual clock
option-min-length = The fewest letters that a word needs to score, in the server's language
option-timezone = Where midnight starts the next daily puzzle, like Asia/Seoul
option-daily-channel = Where to post the daily puzzle each day
option-chat-guesses = Whether a word typed in chat counts as a guess in open rounds
option-reset = Put a setting back to its default; this is how to stop the daily post

## The terminal game. Where `terminal-` is followed by another message's key, it replaces that one.

terminal-player = You
terminal-compiling = Getting the solver ready. The first start compiles it, which can take a minute…
terminal-in = in { $clock }
terminal-part = These are rows { $rows } and columns { $columns }. `/show ROW COLUMN` moves to another part.
terminal-time-up = ⏰ Time is up!
terminal-again = `/new` plays again · `/words` lists every word · `/quit` leaves
terminal-replay = Replay this board: { $command }
terminal-unknown-command = There is no such command. `/help` lists them.
terminal-board-title = Find the words
terminal-mode = Type words, or `/help`
terminal-unranked = your own grid
terminal-grid-too-long = The grid is { $rows }×{ $columns }.
terminal-board-sealed = This grid gives away a board still in play, so its answers wait
terminal-recap-sealed = This grid gives away a board still in play, so its words stay hidden until <t:{ $at }:f>.
terminal-refusal-round-over = This round is over. `/end` shows its recap, and `/new` starts another.
terminal-refusal-size-with-grid = --size is for dealt boards, and this grid is { $rows }×{ $columns }. Leave one of the two out.
terminal-help =
    ### How to play
    Spell words by stepping from tile to touching tile, and type them, one or several a line. A QU tile is used whole, and # is blocked.
    {"**"}YES** means that a word can be traced. It scores if it is also in the dictionary, and a longer word scores more.
    - `/hint` gives more each time, and halves that word's points
    - `/count WORD` counts a word's paths and draws one
    - `/define WORD` explains a word
    - `/show` or an empty line brings the board back
    - `/words` lists what you have found, and after the round what you missed
    - `/end` gives the recap
    - `/new` deals another board, and `/new TEAR/GMSX/QOIN` takes yours
    - `/quit` or Ctrl-C gives the recap and leaves
