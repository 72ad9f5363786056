exercise.solved: (solved)
exercise.passed: Correct! Your answer passed the check.
exercise.refused: Not yet. Here is a case that it gets wrong.
exercise.failed: Not yet. The check could not finish; the reason is below.
exercise.too-slow: Not yet. The check found no wrong result, but time ran out before it finished. Either your code never ends, or it is too slow for the large cases that a check may end with. Does each loop get closer to its end? Can a search give up on a hopeless choice sooner?
exercise.mismatch: The check cannot call your code. Keep the names, parameters and results that the starter had.
exercise.unfinished: Not yet. Your code ended the program before the check had finished. Return from the function instead of calling os.Exit.
exercise.state: "The check calls your function many times in one run, and a variable declared outside it keeps its value from one call to the next: {0}."
exercise.other-edits: "(Your edits to these earlier cells count too: {0}.)"
exercise.elsewhere: "To work on this exercise in your own editor:"
exercise.endless: Still running. It may never end, or it may have too much to try. You can press Stop.
exercise.culprit: "The cause may be your edit to an earlier cell: {0}."
exercise.undo-edit: Undo my edit to {0}
exercise.unwatched: "The player goes on without these, because your code no longer has a name that they need: {0}"
