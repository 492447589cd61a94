#!/bin/sh
# check INPUT OUTPUT ANSWER: 0 if right, 1 and the reason if wrong, 3 if the jury is at fault.
# The checker in source/ is a Kattis output validator.
feedback=$(mktemp -d) || exit 3
trap 'rm -rf "$feedback"' EXIT
sh "$(dirname "$0")/start" "$1" "$3" "$feedback/" ARGUMENTS <"$2" >&2
status=$?
cat "$feedback/teammessage.txt" "$feedback/judgemessage.txt" 2>/dev/null
case $status in
  42) exit 0 ;;
  43) exit 1 ;;
  *) exit 3 ;;
esac
