#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
xargs apt-get install -y --no-install-recommends <packages.txt

# A zip may have lost the right to run it. If it cannot start, better to fail now.
chmod +x tictactoe
./tictactoe --version
