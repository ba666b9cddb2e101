"""A first bot. Run it with: noughts bot CODE-OR-LINK -- python3 bot.py"""

import json
import random
import sys

for line in sys.stdin:
    state = json.loads(line)
    move = random.choice(state["legal"])  # Your idea goes here.
    print("After", state["moves"][-1:], "I play", move, file=sys.stderr)
    print(move, flush=True)
