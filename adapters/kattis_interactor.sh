#!/bin/sh
# run INPUT ANSWER FEEDBACK_FOLDER [POINTS]: talks to a program on the standard streams. It ends with
# 42 if that is right, 43 if it is wrong, and 3 if the jury is at fault. With POINTS, it writes what
# the program earns of them to score.txt.
# The interactor in source/ has this convention. If it gives points, full marks are $full.
protocol=PROTOCOL full=FULL_POINTS
if_partly_right=3  # and there are no POINTS to give it a part of
home=$(dirname "$0") input=$1 answer=$2 feedback=$3 points=$4
# shellcheck source=adapters/reply.sh
. "$home/reply"
work=$(mktemp -d) || exit 3
trap 'rm -rf "$work"' EXIT
# A program may leave at any time. With a second reader, that breaks no pipe.
{ command exec 6</dev/fd/1; } 2>/dev/null
errors=$work/errors

case $protocol in
  kattis)
    sh "$home/start" "$input" "$answer" "$feedback" ARGUMENTS
    read_feedback $? "$feedback"
    ;;
  cms)
    sh "$home/start" /dev/fd/4 /dev/fd/5 4<&0 5>&1 <"$input" >"$work/printed" 2>"$errors"
    read_reply $? "$(cat "$work/printed")"
    ;;
  *)
    cat "$answer" >"$work/output"
    sh "$home/start" "$input" "$work/output" "$answer" ARGUMENTS 2>"$errors"
    read_reply $? ""
    if [ "$reply" = 1 ] && [ -f "$home/checker/check" ]; then
      said=$(sh "$home/checker/check" "$input" "$work/output" "$answer")
      case $? in 0) ;; 7) reply=$(printf '%s\n' "$said" | head -n 1) ;; *) reply=0 ;; esac
    fi
    ;;
esac
[ $protocol = kattis ] || printf '%s\n' "$said" >"$feedback/judgemessage.txt"
rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
# What a program says can make an interactor crash, and that is no fault of the jury's.
case $reply in crash | fault | '') reply=0 ;; esac
if [ "$reply" != 0 ] && [ -f "$feedback/nextpass.in" ]; then exit 42; fi
rm -f "$feedback/nextpass.in"
credit=$(credit_of "$reply" "${full:-1}")
case $credit:${points:+points} in
  fault:*) exit 3 ;;
  0:*) exit 43 ;;
  *:points) awk "BEGIN { printf \"%.12g\", $credit * $points }" >"$feedback/score.txt" ;;
  1:*) ;;
  *) exit $if_partly_right ;;
esac
exit 42
