"""Runs before a game.

It makes the game's pauses a hundred times shorter, since the checker plays it many times, and
offers stand-ins for packages that are not installed.
"""

import os
import sys
import time

# At the end of the path, a stand-in never hides the real package.
sys.path.append(os.path.join(os.path.dirname(__file__), "stand_ins"))

_sleep = time.sleep


def _short_sleep(seconds: float) -> None:
    _sleep(seconds / 100)


vars(time)["sleep"] = _short_sleep
