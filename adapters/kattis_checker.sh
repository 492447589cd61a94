#!/bin/sh
# run INPUT ANSWER FEEDBACK_FOLDER [POINTS] < OUTPUT: 42 if right, 43 if wrong, 3 if the jury is at
# fault. With POINTS, it writes what the output earns of them to score.txt.
if_partly_right=3  # and there are no POINTS to give it a part of
output=$3/output
trap 'rm -f "$output"' EXIT
cat >"$output" || exit 3
sh "$(dirname "$0")/check" "$1" "$output" "$2" >"$3/judgemessage.txt"
case $?:${4:+points} in
  0:*) credit=1 ;;
  7:points) credit=$(head -n 1 "$3/judgemessage.txt") ;;
  7:) exit $if_partly_right ;;
  1:*) exit 43 ;;
  *) exit 3 ;;
esac
[ -z "$4" ] || LC_ALL=C awk "BEGIN { printf \"%.12g\", $credit * $4 }" >"$3/score.txt"
exit 42
