#!/bin/sh
# checker INPUT ANSWER OUTPUT: prints the score, and a message on standard error.
# CMS takes one file, so the checker itself follows this script, as a tar archive.
home=$(mktemp -d) || exit 3
trap 'rm -rf "$home"' EXIT
script_lines=$(grep -a -n -m 1 '^exit 0$' "$0" | cut -d : -f 1)
tail -n "+$((script_lines + 1))" "$0" | tar -x -m -C "$home" || exit 3
said=$(sh "$home/check" "$1" "$3" "$2" 2>/dev/null)
case $? in
  0) echo 1.0 && echo translate:success >&2 ;;
  # The site takes the message for a format, and in UTF-8.
  1) echo 0.0 && printf '%s\n' "${said:-translate:wrong}" | tr % '?' | iconv -c -f UTF-8 -t UTF-8 >&2 ;;
  7) printf '%s\n' "$said" | head -n 1 && echo translate:partial >&2 ;;
  *) exit 3 ;;
esac
exit 0
