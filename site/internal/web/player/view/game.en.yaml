game.enter: You be the search
game.leave: Back to watching
game.invitation: Play each move yourself.
game.played: ✓ You have played this one.
game.unloaded: The game could not be loaded. Try again.
