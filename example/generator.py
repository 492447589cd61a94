"""generator.py SEED SIZE: prints a legal input, and always the same one for the same two numbers.

`plegma stress` asks for sizes from 1 to 100.
"""

import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
count = min(size, 100)
largest = random.choice([5, 1000, 10**9])
print(count)
print(*(random.randint(-largest, largest) for _ in range(count)))
