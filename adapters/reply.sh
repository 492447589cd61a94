# shellcheck shell=sh disable=SC2034,SC2154
# Reads what a checker or an interactor has said, for the script that includes this. That script
# sets $protocol, and $errors to a file with the program's standard error.
export LC_ALL=C.UTF-8  # for a decimal point

# read_reply STATUS PRINTED: sets $said, and $reply to a number, "points NUMBER", "fault" or "crash".
read_reply() {
  said=$(cat "$errors" && printf '%s\n' "$2")
  percent=$(printf '%s\n' "$said" | sed -n 's/^partially correct (\([0-9.]*\)).*/\1/p')
  case $protocol:$1:$percent:$said in
    cms:0:*) reply=$(printf '%s\n' "$2" | awk 'NF { print $1; exit }') said=$(grep -v ^translate: "$errors") ;;
    # Python and Java end with 1 after a crash too.
    *:1::*'Traceback (most recent call last)'* | *:1::*'Exception in thread "main"'*) reply=crash ;;
    "$protocol:$1":[0-9]*) reply=$(awk "BEGIN { print $percent / 100 }") ;;
    "$protocol":0:*) reply=1 ;;
    "$protocol":[1248]:*) reply=0 ;;
    "$protocol":3:*) reply=fault ;;
    "$protocol":7:*)
      reply=$(printf '%s\n' "$said" | awk '$1 == "points" { print $1, $2; exit }
        $1 == "partial" && split($2, parts, "/") == 2 { print parts[1] / parts[2]; exit }')
      ;;
    *) reply=crash ;;
  esac
}

# read_feedback STATUS FOLDER: the same for a Kattis validator.
read_feedback() {
  said=$(cat "$2/teammessage.txt" "$2/judgemessage.txt" 2>/dev/null)
  case $1 in 42) reply=1 ;; 43) reply=0 ;; *) reply=crash ;; esac
  [ $reply = 1 ] && [ -n "$full" ] || return 0
  if [ -f "$2/score.txt" ]; then reply="points $(cat "$2/score.txt")"; fi
  if [ -f "$2/score_multiplier.txt" ]; then reply=$(cat "$2/score_multiplier.txt"); fi
}

# credit_of REPLY FULL_POINTS: prints a number from 0 to 1, or "fault".
credit_of() {
  case $1 in points* | crash) ;; *) set -- "$1" 1 ;; esac
  awk -v given="${1#points }" -v full="${2#points }" 'BEGIN {
    if (given == "fault" || full + 0 <= 0 || given + 0 < 0 || (given + 0 > 1 && full + 0 == 1)) exit 1
    print (given / full < 0.99999 ? given / full : 1) }' || echo fault
}
