input.label: Input
input.of: Input of cell {0}
input.file: Save this file, which the cell reads
input.was-reset: The author's input is back.
input.edited: You have edited this cell's input.
input.stale: Out of date, because the input has changed. Run it again.
run.edit-input: Edit input
run.reset-input: Reset input
