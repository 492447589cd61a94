#!/bin/sh
# check INPUT OUTPUT ANSWER: 0 if right, 1 and the reason if wrong, 3 if the jury is at fault.
# For a partly right output it ends with 7, and its first line is the credit, from 0 to 1.
# The checker in source/ has testlib's convention, or CMS's if the next line says so.
protocol=PROTOCOL
input=$1 answer=$3

# try OUTPUT: sets $said, and $reply to a number, "points NUMBER", "fault" or "crash".
try() {
  if [ $protocol = cms ]; then set -- "$answer" "$1"; else set -- "$1" "$answer"; fi
  printed=$(sh "$(dirname "$0")/start" "$input" "$@" ARGUMENTS 2>"$errors")
  status=$?
  said=$(cat "$errors" && printf '%s\n' "$printed")
  percent=$(printf '%s\n' "$said" | sed -n 's/^partially correct (\([0-9.]*\)).*/\1/p')
  case $protocol:$status:$percent:$said in
    cms:0:*) reply=$(printf '%s\n' "$printed" | awk 'NF { print $1; exit }') said=$(grep -v ^translate: "$errors") ;;
    # Python and Java end with 1 after a crash too.
    *:1::*'Traceback (most recent call last)'* | *:1::*'Exception in thread "main"'*) reply=crash ;;
    "$protocol:$status":[0-9]*) reply=$(awk "BEGIN { print $percent / 100 }") ;;
    "$protocol":0:*) reply=1 ;;
    "$protocol":[1248]:*) reply=0 ;;
    "$protocol":3:*) reply=fault ;;
    "$protocol":7:*) reply=$(printf '%s\n' "$said" | awk '$1 == "points" { print $1, $2; exit }') ;;
    *) reply=crash ;;
  esac
}

errors=$(mktemp) || exit 3
trap 'rm -f "$errors"' EXIT
export LC_ALL=C.UTF-8  # for a decimal point
try "$2"
given=${reply:-crash} reason=$said reply=1
# Points count against those of the jury's answer, and a crash only if that answer causes none.
case $given in points* | crash) try "$answer" ;; esac
credit=$(awk -v given="${given#points }" -v full="${reply#points }" 'BEGIN {
  if (given == "fault" || full + 0 <= 0 || given + 0 < 0 || (given + 0 > 1 && full + 0 == 1)) exit 1
  print (given / full < 1 ? given / full : 1) }') || credit=fault
case $credit in 0 | 1 | fault) ;; *) echo "$credit" ;; esac
printf '%s\n' "$reason"
case $credit in
  1) exit 0 ;;
  0) exit 1 ;;
  fault) exit 3 ;;
  *) exit 7 ;;
esac
