#!/bin/sh
# check INPUT OUTPUT ANSWER: 0 if right, 1 and the reason if wrong, 3 if the jury is at fault.
# For a partly right output it ends with 7, and its first line is the credit, from 0 to 1.
# The checker in source/ has this convention. If it writes Kattis's score.txt, full marks are $full.
protocol=PROTOCOL full=FULL_POINTS
home=$(dirname "$0") input=$1 answer=$3
# shellcheck source=adapters/reply.sh
. "$home/reply"

# try OUTPUT
try() {
  case $protocol in
    kattis)
      sh "$home/start" "$input" "$answer" "$work/" ARGUMENTS <"$1" >&2
      read_feedback $? "$work"
      [ "$reply" != crash ] || reply=fault
      return
      ;;
    cms) set -- "$answer" "$1" ;;
    *) set -- "$1" "$answer" ;;
  esac
  printed=$(sh "$home/start" "$input" "$@" ARGUMENTS 2>"$errors")
  read_reply $? "$printed"
}

work=$(mktemp -d) || exit 3
trap 'rm -rf "$work"' EXIT
errors=$work/errors
try "$2"
given=${reply:-crash} reason=$said
# Points count against those of the jury's answer, and a crash only if that answer causes none.
case $protocol:$given in
  kattis:*) ;;
  *:points* | *:crash)
    try "$answer"
    full=$reply
    ;;
esac
credit=$(credit_of "$given" "$full")
case $credit in 0 | 1 | fault) ;; *) echo "$credit" ;; esac
printf '%s\n' "$reason"
case $credit in
  1) exit 0 ;;
  0) exit 1 ;;
  fault) exit 3 ;;
  *) exit 7 ;;
esac
