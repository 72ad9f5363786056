screen.close: Leave full screen
