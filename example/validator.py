"""Reads an input. Exits with 0 if it is legal, and otherwise says why not.

`plegma stress` shrinks a failing input only as far as this allows, so check every promise.
"""

import re
import sys

text = sys.stdin.buffer.read().decode("latin-1")
NUMBER = "(0|-?[1-9][0-9]*)"
if not re.fullmatch(f"{NUMBER}\n{NUMBER}( {NUMBER})*\n", text):
    sys.exit("expected two lines of whole numbers, with single spaces")
count, *numbers = map(int, text.split())
if not 1 <= count <= 10**5:
    sys.exit("N is not from 1 to 10^5")
if len(numbers) != count:
    sys.exit(f"N is {count}, but {len(numbers)} numbers follow")
if any(abs(number) > 10**9 for number in numbers):
    sys.exit("a number is not from -10^9 to 10^9")
