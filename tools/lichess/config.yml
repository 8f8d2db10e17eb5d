# Basil under lichess-bot; see docs/lichess.md. Install as /etc/basil/lichess.yml.

# LICHESS_BOT_TOKEN overrides this. Never put the real one here.
token: "unset"
url: "https://lichess.org/"

engine:
  dir: "/usr/bin"
  name: "basil"
  protocol: "uci"
  ponder: true
  uci_options:
    # For each game in progress.
    Threads: 2
    Hash: 256
    Move Overhead: 100
    # OwnBook: true
    # BookFile: "/srv/basil/book.bin"
    # SyzygyPath: "/srv/basil/syzygy"

# Milliseconds that lichess-bot hides from the engine's clock, against lag.
move_overhead: 2000
abort_time: 30
# Makes SIGINT, and so `systemctl stop`, wait for the games in progress.
quit_after_all_games_finish: true
pgn_directory: "/var/lib/basil-lichess"

challenge:
  concurrency: 1
  accept_bot: true
  # Seconds. Longer games need a longer TimeoutStopSec in the unit.
  min_base: 60
  max_base: 900
  min_increment: 0
  max_increment: 10
  variants: [standard, chess960]
  time_controls: [bullet, blitz, rapid]
  modes: [casual, rated]
