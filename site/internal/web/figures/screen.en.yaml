screen.open: Full screen
screen.failed: Try again
