#!/bin/sh
# check INPUT OUTPUT ANSWER: 0 if right, 1 and the reason if wrong, 3 if the jury is at fault.
# The checker in source/ has testlib's convention.
said=$(sh "$(dirname "$0")/start" "$1" "$2" "$3" ARGUMENTS 2>&1)
status=$?
printf '%s\n' "$said"
case $status:$said in
  0:*) exit 0 ;;
  # Python and Java end with 1 after a crash too.
  *'Traceback (most recent call last)'* | *'Exception in thread "main"'*) exit 3 ;;
  [12]:*) exit 1 ;;
  *) exit 3 ;;
esac
