#!/bin/sh
# run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT: 42 if right, 43 if wrong, 3 if the jury is at fault.
if_partly_right=3  # as this judge has no way to give it its points
output=$3/output
trap 'rm -f "$output"' EXIT
cat >"$output" || exit 3
sh "$(dirname "$0")/check" "$1" "$output" "$2" >"$3/judgemessage.txt"
case $? in
  0) exit 42 ;;
  1) exit 43 ;;
  7) exit $if_partly_right ;;
  *) exit 3 ;;
esac
