"""checker.py INPUT OUTPUT ANSWER: exits with 0 if OUTPUT is right, and with 1 and a reason if not.

Only a problem with several right answers needs one. Delete this file, and Plegma compares the
output with the answer token by token, as this one does.
"""

import sys
from pathlib import Path

given, output, answer = (Path(name).read_text(errors="replace").split() for name in sys.argv[1:4])
if output != answer:
    sys.exit(f"expected {' '.join(answer)}, found {' '.join(output) or 'nothing'}")
