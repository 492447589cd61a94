#!/bin/sh
# Runs a program on each test, and saves what it prints in outputs/.
if [ $# -eq 0 ]; then
  echo '{{giveCommand}}'
  echo '    sh run.sh ./mine'
  echo '    sh run.sh python3 mine.py'
  exit 2
fi
case $1 in *.py) set -- python3 "$@" ;; esac
command -v "$1" >/dev/null || exec "$@" # for the shell's own message

here=$(dirname "$0")
mkdir -p "$here/outputs"
rm -f "$here"/outputs/*.out
echo '{{ifStuck}}'
for input in "$here"/tests/*.in; do
  name=$(basename "$input" .in)
  echo "$name"
  "$@" <"$input" >"$here/outputs/$name.out"
done
echo '{{scriptDone}}'
