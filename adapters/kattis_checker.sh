#!/bin/sh
# run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT: 42 if right, 43 if wrong, 3 if the jury is at fault.
output=$3/output
trap 'rm -f "$output"' EXIT
cat >"$output" || exit 3
sh "$(dirname "$0")/check" "$1" "$output" "$2" >"$3/judgemessage.txt"
case $? in
  0) exit 42 ;;
  1) exit 43 ;;
  *) exit 3 ;;
esac
