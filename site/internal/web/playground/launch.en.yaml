run.edit: Edit
run.run: Run
run.stop: Stop
run.reset: Reset
run.check: Check
run.download: Download as a Go program
run.load-failed: Go could not be started ({0}). Check your connection, and try again.
run.from-disk: Cells cannot run in a page that was opened from disk.
run.not-built: This copy of the book was built without the Go compiler, so its cells cannot run here.
run.old-browser: This browser is too old to run cells.
run.elsewhere: "To run this one in a terminal:"
run.edit-hidden: Your edit is saved, but the editor that shows it could not be loaded. Check your connection, and press Edit.
