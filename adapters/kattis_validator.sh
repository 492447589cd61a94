#!/bin/sh
# run < INPUT: 42 if the validator in source/ takes it under the limits of some subtask, else 43.
input=$(mktemp) || exit 3
trap 'rm -f "$input"' EXIT
cat >"$input"
try() {
  sh "$(dirname "$0")/start" "$@" <"$input"
  case $? in
    42 | ALSO_LEGAL) exit 42 ;;
  esac
}
try ARGUMENTS
exit 43
