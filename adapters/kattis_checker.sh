#!/bin/sh
# run INPUT ANSWER FEEDBACK_FOLDER [POINTS] < OUTPUT: 42 if right, 43 if wrong, 3 if the jury is at
# fault. With POINTS, it writes what the output earns of them to score.txt. Without, an output that
# is partly right is wrong.
output=$3/output
trap 'rm -f "$output"' EXIT
cat >"$output" || exit 3
sh "$(dirname "$0")/check" "$1" "$output" "$2" >"$3/judgemessage.txt"
case $?:${4:+points} in
  0:*) credit=1 ;;
  7:points) credit=$(head -n 1 "$3/judgemessage.txt") ;;
  [17]:*) exit 43 ;;
  *) exit 3 ;;
esac
[ -z "$4" ] || LC_ALL=C awk "BEGIN { printf \"%.12g\", $credit * $4 }" >"$3/score.txt"
exit 42
