"""Times ms_toollib on the work that `benches/solver.rs` sends, and prints the mean in ms."""

import json
import sys
import time

import ms_toollib

COVERED = 10

request = json.load(sys.stdin)
if "deal" in request:
    jobs = [(ms_toollib.laymine_solvable, *request["deal"], 3, 3, 1_000_000)] * request["count"]
else:
    boards = [
        [[COVERED if cell is None else cell for cell in row] for row in board]
        for board in request["boards"]
    ]
    jobs = [(ms_toollib.cal_probability_onboard, board, request["mines"]) for board in boards]
start = time.perf_counter()
for function, *args in jobs:
    function(*args)
print((time.perf_counter() - start) * 1000 / len(jobs))
