#!/bin/sh
# manager FROM_PROGRAM TO_PROGRAM... < INPUT: prints the score, and a message on standard error. Each
# pass has its own program, and so its own two pipes. CMS takes one file, so the interactor itself
# follows this script, as a tar archive with the tests' answers.
is_interactive=INTERACTIVE
export TMPDIR=/dev/shm  # the only folder in which CMS lets a manager write
home=$(mktemp -d) || exit 3
trap 'rm -rf "$home"' EXIT
script_lines=$(grep -a -n -m 1 '^exit 0$' "$0" | cut -d : -f 1)
tail -n "+$((script_lines + 1))" "$0" | tar -x -m -C "$home" || exit 3
input=$home/input feedback=$home/feedback
cat >"$input" && mkdir "$feedback" || exit 3
answer=$home/answers/$(cksum <"$input" | tr ' ' -)
[ -f "$answer" ] || answer=/dev/null
status=42 has_input=true
while [ $# -gt 0 ]; do
  if ! $has_input; then
    : >"$2" <"$1"
  elif $is_interactive; then
    sh "$home/run" "$input" "$answer" "$feedback/" 1 >"$2" <"$1" 2>/dev/null
    status=$?
  else
    cat "$input" >"$2" &
    cat "$1" >"$home/output"
    sh "$home/run" "$input" "$answer" "$feedback/" 1 <"$home/output" >/dev/null 2>&1
    status=$?
  fi
  mv "$feedback/nextpass.in" "$input" 2>/dev/null || has_input=false
  shift 2
done
case $status:$(cat "$feedback/score.txt" 2>/dev/null) in
  42:1) echo 1.0 && echo translate:success >&2 ;;
  42:?*) cat "$feedback/score.txt" && echo && echo translate:partial >&2 ;;
  43:*) echo 0.0 && echo translate:wrong >&2 ;;
  *) exit 3 ;;
esac
exit 0
