game.table: The game's board. The arrow keys move, and Enter chooses.
game.taken: "{0}, chosen. Press to take it back."
game.back: Take back
game.show: Show me
game.on: Continue
game.again: Start again
game.score: "Moves {0} · Mistakes {1} · Shown {2}"
game.start: What does this code do next? Press the place that it fills, or take a choice back. What it rules out is not a move.
game.next: What does the code do next?
game.which: "What do you choose for {0}?"
game.right: Right.
game.ruled-out: "Not {0}."
game.refused: "The code tries {0}, but rules it out."
game.tried-already: "The search has already tried {0} from here, and took it back."
game.later: "The search chooses {0} later. It tries something else first."
game.elsewhere: "The code does not choose {0} now. Look at the order of its choices, and at which it rules out."
game.nothing-left: The code has nothing left to try from here, so it must take a choice back.
game.more-to-try: Not yet. The search still has a choice to try from here.
game.another-back: The search does take a choice back now, but not that one. Which came last?
game.lawless: Follow the code, even where it breaks the puzzle's rule.
game.breaks-rule: That breaks the puzzle's rule, but this code allows it.
game.solution: "You have reached solution {0}!"
game.false-solution: "The code counts this as result {0}, although it breaks the rule."
game.pause: The round is over. You can stop here, or go on.
game.over: That was the search's last move.
game.cut: The recording is cut before the next move.
game.panic: The code panics before it makes another move.
