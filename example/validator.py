"""validator.py [SUBTASK]: reads an input, and exits with 0 if it is legal, or says why not.

`plegma stress` shrinks a failing input only as far as this allows, so check every promise.
"""

import re
import sys

text = sys.stdin.buffer.read().decode("latin-1")
NUMBER = "(0|-?[1-9][0-9]*)"
if not re.fullmatch(f"{NUMBER}\n{NUMBER}( {NUMBER})*\n", text):
    sys.exit("expected two lines of whole numbers, with single spaces")
count, *numbers = map(int, text.split())
if not 1 <= count <= 100:
    sys.exit("N is not from 1 to 100")
if len(numbers) != count:
    sys.exit(f"N is {count}, but {len(numbers)} numbers follow")
largest = 1000 if sys.argv[1:] == ["1"] else 10**9
if any(abs(number) > largest for number in numbers):
    sys.exit(f"a number is not from -{largest} to {largest}")
