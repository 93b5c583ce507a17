# The page that says what is stored about a player. Every sentence must stay true of the code.

summary: There are no accounts, cookies, adverts or trackers. A name is optional, and need not be your own.

keptFor: "Kept:"
seenBy: "Seen by:"
days: "{days, plural, one {# day} other {# days}}"
hours: "{hours, plural, one {# hour} other {# hours}}"

server:
  title: On the server
  host: Whoever runs this site can read all of this, and their backups may keep it for longer.

games:
  title: Your games
  kept: "{days, plural, one {# day} other {# days}} after the last move"
  what: >-
    The players’ names and the moves. A game with no moves and no invitation may go after
    {hours, plural, one {# hour} other {# hours}}.
  who: Anyone with the game’s link. A quick match is listed for all to watch, under made-up names.

leaderboard:
  title: The leaderboard
  kept: until removed
  what: For each ranked run against the bot, your name, score, round and map, and when you got there.
  who: Everyone.

parties:
  title: Parties
  what: Your name, your points and whom you played. Each match is kept like any other game.
  who: Anyone with the party’s code.

maps:
  title: Maps that you share
  what: The map and its name, but not who drew it. Sharing or playing it starts the days again.
  who: Anyone with the map’s link, or the link of a game on it.

daily:
  title: The daily sheet
  kept: up to {days, plural, one {# day} other {# days}}
  what: If you win at your first try, which game it was and how many turns you took.
  who: Everyone sees the totals, with no names.

notices:
  title: Turn notices
  kept: with the game
  what: If you turn them on, the address at which your browser takes notices. Turning them off removes it.
  who: No other player. Notices travel encrypted, through your browser’s own push service.

address:
  title: Your network address
  kept: as the site chooses
  what: >-
    It is held in memory to keep use fair, and the site’s logs may record it with the pages that you
    open. A game against the bot keeps a short code made from it, which thousands of addresses share.
  who: No other player.

browser:
  title: In this browser
  kept: until you clear it

seats:
  title: Your seats
  what: The secret keys to your games, invites and parties, each game’s last position, and any move not yet sent. Home forgets a game that the server no longer has.
  who: Anyone who uses this browser. A key is sent to the server, which stores only its fingerprint.

records:
  title: Your name and records
  what: Your name and settings, personal bests, stars and daily streak, and the maps that you draw.
  who: Anyone who uses this browser. Your name is sent when you start or join a game, and a map when it is checked, played or shared.

removal:
  title: Having it removed
  server: >-
    To have a game or your leaderboard rows deleted, ask whoever runs this site. Send them the game’s
    link, or the name on the rows. Parties and shared maps go by themselves.
  browser: >-
    To empty this browser, clear this site’s data in its settings. You lose your seats, records and
    drawn maps for good.
