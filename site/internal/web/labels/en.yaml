language.name: English

page.skip: Skip to the text
page.contents: Contents
page.close: Close
page.language: change the language
page.dark: Dark theme
page.lesson: Lesson {0}
page.exercise: Exercise {0}
page.all-lessons: All lessons
page.turn: Previous and next lesson
page.previous: Previous
page.next: Next
page.link: Link to “{0}”
page.value: Computed as {0}
page.done: Done
page.to-do: Not done
page.fallback: This lesson is not yet in English, so it is shown in {0}.
page.stale: This section has changed in another language, and may be out of date here.
page.downloads: Take this lesson’s code to your own editor.
page.module: Go module (.zip)
page.notebook: Notebook (.ipynb)
page.licenses: Licences of the software on this site

callout.note: Note
callout.tip: Tip
callout.warning: Warning
callout.erratum: Correction
callout.hint: Hint
callout.hint-number: Hint {0}
callout.solution: Solution

cell.output: Output
cell.from: from package {0}
cell.diff: changes since {0}
cell.expect: meant to fail
cell.copy: Copy
cell.copied: Copied
cell.not-copied: Could not copy

search.open: Search
search.label: Search the book
search.placeholder: A word, or a name in the code
search.loading: Loading…
search.failed: The search index did not load. Type again to retry.
search.none: Nothing found for “{0}”.
search.count: "Sections found: {0}"
search.first: "Sections found: {0}. These are the best {1}."
search.keys: ↑ ↓ to choose, Enter to open
search.shortcut: Open search with /

home.start: Start reading
home.resume: "Continue: {0}"
home.lessons: Lessons
home.run: Change the code
home.run-text: Edit any example and run it on the page. There is nothing to install.
home.step: Watch it think
home.step-text: Step through a program line by line, forwards and backwards.
home.check: Try it yourself
home.check-text: Exercises check your answer, and show you where it goes wrong.

missing.title: Page not found
missing.text: There is no page at this address. It may have been moved or renamed.
missing.home: Go to the home page

# Pictures, and what is said in their place
figure.none: "(nothing)"
figure.nothing: "none"
figure.queen: "queen"
figure.bishop: "bishop"
figure.row: "Row"
figure.column: "Column"
figure.rising: "Rising diagonal"
figure.falling: "Falling diagonal"
figure.mark.focus: "In focus"
figure.mark.good: "Allowed"
figure.mark.bad: "Not allowed"
figure.mark.open: "Not tried yet"
figure.board.empty: "An empty {0}×{0} board."
figure.board.queen: "{0}×{0} board. Queens, by row and column: {1}."
figure.board.bishop: "{0}×{0} board. Bishops, by row and column: {1}."
figure.board.attacks: "Lines of attack start from"
figure.board.pairs: "Attacking each other"
figure.board.rising: "Rising diagonals pass through"
figure.board.falling: "Falling diagonals pass through"
figure.board.texts: "Written on the squares"
figure.board.dim: "Faded"
figure.family: "Family {0} ×{1}"
figure.tree: "Search tree. Nodes: {0}. Branches cut: {1}. Solutions: {2}."
figure.tree.start: "start"
figure.tree.focus: "here"
figure.tree.good: "solution"
figure.tree.bad: "cut"
figure.tree.open: "not tried"
figure.flags: "{0} flags. True: {1}."
figure.bits: "{0} bits, counted from the right. Set: {1}."
figure.flags.changed: "Pointed out: {0}."
figure.grid: "A grid of {0} rows and {1} columns. By row and column:"
figure.graph: "A graph of {0} rising diagonals, {1} falling diagonals and {2} bishops."
figure.graph.edge: "{0} joins rising {1} and falling {2}"
figure.graph.rising: "row + col"
figure.graph.falling: "row − col"
figure.chart.bars: "Bar chart."
figure.chart.lines: "Line chart."
figure.chart.log: "logarithmic scale"
figure.chart.numbers: "The numbers"

# How a cell failed
output.panic: "The program panicked."
output.compile-error: "The code does not compile."
output.timeout: "The program was still running at the time limit, and was stopped."
output.exit: "The program ended with an error."
output.output-limit: "The program printed too much, and was stopped."
output.memory-limit: "The program used too much memory, and was stopped."
output.place: "{0}, line {1}"
output.local: "This name is local to cell {0}, and no value passes between cells. Compute it again here, or declare it with var before that cell's first statement."
output.more: "… the rest is left out"
output.deeper: "… the deeper calls are left out"
output.refused: "The answer is not right yet."
output.undrawable: "This picture cannot be drawn: {0}"

# Boards to touch
boards.play.queen: "Board of queens. Arrow keys move; Enter or Space places or removes a queen."
boards.play.bishop: "Board of bishops. Arrow keys move; Enter or Space places or removes a bishop."
boards.play.hint: "Press a square to place a piece, and again to take it away."
boards.square: "Row {0}, column {1}"
boards.attackers: "attackers: {0}"
boards.count.queen: "Queens"
boards.count.bishop: "Bishops"
boards.safe: "Safe"
boards.unsafe: "Not safe"
boards.solved: "Solved!"
boards.safe.queen: "No queen is attacked."
boards.safe.bishop: "No bishop has more than one attacker."
boards.unsafe.queen: "Under attack: {0}"
boards.unsafe.bishop: "Attacked by two or more: {0}"
boards.stuck: "No square is left. Take one back and try another."
boards.undo: "Undo"
boards.reset: "Start again"
boards.ruled-out: "Show squares ruled out"
boards.diagonals: "Board. Arrow keys choose a square."
boards.diagonals.hint: "Point at a square."
boards.numbers: "Numbers on the squares"
boards.numbers.none: "None"
boards.fold: "Fold into {0} families"
boards.unfold: "Unfold all {0}"
boards.families.hint: "Choose a family to see its boards."
boards.symmetry.0: "as it is"
boards.symmetry.1: "turned 90°"
boards.symmetry.2: "turned 180°"
boards.symmetry.3: "turned 270°"
boards.symmetry.4: "mirrored"
boards.symmetry.5: "mirrored, turned 90°"
boards.symmetry.6: "mirrored, turned 180°"
boards.symmetry.7: "mirrored, turned 270°"

# The step player
player.open: "Step through it"
player.invitation: "Watch this code run one line at a time, forwards and backwards."
player.loading: "Getting the steps…"
player.unloaded: "The steps could not be loaded. Check your connection, and press the button again."
player.unrecorded: "Your code could not be recorded: {0}"
player.unfit: "The player follows functions and variables by their names, and one that it needs is gone. Bring it back, or press Reset. ({0})"
player.name: "Step player for {0}"
player.start: "To the start"
player.back: "Back"
player.forward: "Forward"
player.play: "Play"
player.pause: "Pause"
player.next-backtrack: "Next backtrack"
player.next-return: "Next return"
player.next-solution: "Next solution"
player.backtrack: "Backtrack"
player.return: "Return"
player.solution: "Solution"
player.speed: "Speed"
player.step: "Step"
player.position: "Step {0} of {1}"
player.cut: "The run goes on, but this recording is cut after {0} steps."
player.code: "Code"
player.values: "Values"
player.stack: "Call stack"
player.depth: "depth {0}"
player.tree: "Search tree"
player.calls: "Calls"
player.tried: "trying"
player.more: "… {0} more"
player.states: "states: {0}"
player.pending: "pending: {0}"
player.empty: "(empty)"
player.line: "line {0}"
player.given: "from outside"
player.unavailable: "n/a"
player.unscoped: "Not in scope on this line"
player.placed.queen: "A queen goes on {0}."
player.placed.bishop: "A bishop goes on {0}."
player.removed.queen: "Backtrack: taking back {0}."
player.removed.bishop: "Backtrack: taking back {0}."
player.trying: "Trying {0}."
player.refused: "{0} is ruled out, so that branch is cut."
player.found: "This is solution {0}."
player.mistaken: "The code counts this as result {0}, but the marked pieces break the rule."
player.printed: "Printed “{0}”."
player.called: "{0} is called."
player.resumed: "{0}, the closure that {1} made, is called."
player.returned: "{0} returns."
player.result: "{0} returns {1}."
player.changed: "Now {0}."
player.resized: "The length of {0} goes from {1} to {2}."
player.true: "The test on line {0} is true."
player.false: "The test on line {0} is false."
player.next-line: "Line {0} runs next."
player.panic: "This line panics."
player.end: "That was the last step."
player.stopped: "The recording is cut here."

# Running cells, and checking exercises
run.edit: Edit
run.run: Run
run.stop: Stop
run.reset: Reset
run.check: Check
run.download: Download as a Go program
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
run.load-failed: Go could not be started ({0}). Check your connection, and try again.
run.from-disk: Cells cannot run in a page that was opened from disk.
run.not-built: This copy of the book was built without the Go compiler, so its cells cannot run here.
run.old-browser: This browser is too old to run cells.
run.elsewhere: "To run this one in a terminal:"
run.unsaved-unavailable: Your edit cannot be saved, because this browser's storage is full or blocked. It still runs; download it before you leave the page.
run.unsaved-newer: Your edit is not being saved, because a newer edition of this book keeps its own here. Reload the page, or download the edit before you leave.
run.author-changed: The author has changed this cell since you edited it. Your version is kept.
run.author-removed: You edited the cell “{0}”, which is no longer on this page. Your version is kept.
run.lesson-removed: You edited the cell “{0}” of the lesson “{1}”, which has moved or left the book. Your version is kept.
run.show-mine: Show my version
run.use-mine: Use my version
run.save-mine: Download it
run.discard: Discard it
run.discarded: Your version was discarded.
exercise.solved: (solved)
exercise.passed: Correct! Your answer passed the check.
exercise.refused: Not yet. Here is a case that it gets wrong.
exercise.failed: Not yet. The check could not finish; the reason is below.
exercise.mismatch: The check cannot call your code. Keep the names, parameters and results that the starter had.
exercise.other-edits: "(Your edits to these earlier cells count too: {0}.)"
exercise.elsewhere: "To work on this exercise in your own editor:"

# Exported modules, exercises and notebooks. These are Markdown.
export.module: >-
  Each folder here is one cell of the lesson, as a complete program. Change it in your editor and run it again; you need
  only Go, and no network. `go run .` runs every cell in order. The packages that the cells import are in `solver/`.
export.command: Command
export.section: In the lesson
export.exercise: "Exercise: {0}"
export.solution-of: "Solution: {0}"
export.expected: "Meant to fail: {0}"
export.how-to-check: Write your answer in `main.go`. In this folder, `go run .` runs it and `go test` checks it.
export.set-up: >-
  To run this notebook, install the [GoNB](https://github.com/janpfeifer/gonb) kernel, unpack the lesson's Go module
  (`{0}.zip`), and put the notebook in its folder, beside `go.mod`. The first cell tells the kernel where the lesson's
  packages are. When you run a cell again, its diagrams are printed as text.
