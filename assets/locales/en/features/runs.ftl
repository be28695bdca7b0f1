run-timed = Three-minute run
run-streak = Puzzle streak
new-best = Your best yet!
