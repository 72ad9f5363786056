exercise.solved: (solved)
exercise.passed: Correct! Your answer passed the check.
exercise.refused: Not yet. Here is a case that it gets wrong.
exercise.failed: Not yet. The check could not finish; the reason is below.
exercise.mismatch: The check cannot call your code. Keep the names, parameters and results that the starter had.
exercise.other-edits: "(Your edits to these earlier cells count too: {0}.)"
exercise.elsewhere: "To work on this exercise in your own editor:"
