#!/bin/bash
# A UCI engine for tests. Its option Script lists what to do after 0, 1, 2...
# plies: a move, MOVE@SECONDS to think first, `crash`, `hang`, or `babble`.
# It expects the script's next move as the reply. Log names a file that gets
# its process id and every command.

script=() score='cp 0' log=/dev/null ply=0 pondering=false

answer() {
  local step=${script[ply]} reply=${script[ply + 1]%@*}
  pondering=false
  case $step in
    crash) exit 3 ;;
    hang) exec sleep 1000 ;;
    babble) exec yes 'info depth 1' ;;
    *@*) sleep "${step#*@}" ;;
  esac
  echo "info depth 7 score $score nodes 3000 time 2 pv ${step%@*}"
  echo "bestmove ${step%@*} ponder $reply"
}

while read -r -a words; do
  line=${words[*]}
  echo "$line" >>"$log"
  case $line in
    uci)
      printf 'option name %s type string default\n' Script Score Log
      printf 'option name %s type check default false\n' Ponder UCI_Chess960
      echo uciok
      ;;
    isready) printf 'info string all is well\r\nreadyok\r\n' ;;
    'setoption name Script value '*) script=("${words[@]:4}") ;;
    'setoption name Score value bad') echo 'info string Score is unchanged: bad' ;;
    'setoption name Score value '*) score=${words[*]:4} ;;
    'setoption name Log value '*) log=${words[*]:4} && echo "pid $$" >>"$log" ;;
    position*) ply=$((${#words[@]} > 8 ? ${#words[@]} - 9 : 0)) ;;
    'go ponder'*) pondering=true ;;
    go* | ponderhit) answer ;;
    stop) if $pondering; then pondering=false && echo 'bestmove 0000'; fi ;;
    quit) exit ;;
  esac
done
