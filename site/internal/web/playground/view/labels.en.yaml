run.format: Format
run.close: Close
run.undo: Undo
run.code-of: Code of cell {0}
run.key-run: runs
run.key-leave: leaves the editor
run.preparing: The server is still preparing the Go compiler. This takes a minute or so, the first time only…
run.downloading: Fetching the Go compiler, just this once…
run.starting: Starting Go…
run.compiling: Compiling…
run.running: Running…
run.done: Done.
run.done-silently: Done. This code prints nothing.
run.expected: It failed, as this example is meant to.
run.failed: It failed; the reason is below.
run.stopped: Stopped.
run.edited: You have edited this cell.
run.was-reset: The author's code is back.
run.stale: Out of date, because the code above has changed. Run it again.
run.stale-own: Out of date, because the code has changed. Run it to see what it does now.
run.stale-too: The output below is out of date.
run.update-later: Update later outputs ({0})
run.updating: "Updating later outputs: {0}…"
run.formatted: Formatted with gofmt.
run.unformatted: "Cannot format line {0}: {1}."
run.downloaded-bare: This code does not make a program yet, so it was saved as it is.
run.downloaded: "Saved. To run it: go run {0}"
run.downloaded-module: Saved as {0}, with the packages that it imports. Unpack it, and run “go run .” in its folder.
run.downloaded-alone: Saved, but the book’s packages could not be fetched ({0}). If the program imports one, download it again later.
run.left-out: … the output is too long, so its middle is left out …
run.crashed: "The browser stopped the program: {0}"
run.no-package: package {0} is not available in the browser
run.packages: "You can import: {0}"
run.unkept: This browser could not keep the Go compiler; its storage may be full or blocked. Cells still run, but the next page may have to fetch it again.
run.unsaved-unavailable: Your edit cannot be saved, because this browser's storage is full or blocked. It still runs; download it before you leave the page.
run.unsaved-newer: Your edit is not being saved, because a newer edition of this book keeps its own here. Reload the page, or download the edit before you leave.
run.author-changed: The author has changed this cell since you edited it. Your version is kept.
run.author-removed: You edited the cell “{0}”, which is no longer on this page. Your version is kept.
run.lesson-removed: You edited the cell “{0}” of the lesson “{1}”, which has moved or left the book. Your version is kept.
run.show-mine: Show my version
run.use-mine: Use my version
run.save-mine: Download it
run.discard: Hide this
run.discarded: Hidden. Your version is still in “My work”.
