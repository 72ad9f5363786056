work.title: My work
work.lead: Your answers and edits, lesson by lesson. Print this page to hand it in.
work.no-script: Your work is kept in your browser, and only JavaScript can read it. Turn JavaScript on to see, save or print it.
work.keep: Keep a copy. Your work is only in this browser, which may delete it; Safari does after seven days without a visit. The file also takes your work to another browser.
work.save: Save to a file
work.load: Load a file
work.print: Print
work.name: Name
work.nothing: There is no work to save yet.
work.saved: Saved as {0}.
work.loaded: "Loaded. New here: {0}. Kept as other versions, below yours: {1}."
work.known: Everything in this file is already here.
work.unchanged: Nothing was changed.
work.damaged: This file is damaged, or is not one that “Save to a file” made. Save it again.
work.foreign: This is not a file that “Save to a file” made.
work.other-book: This file holds work for another book, “{0}”.
work.newer: This needs a newer edition of the book. Reload the page, and try again.
work.oversized: This file is larger than {0} MB, so it cannot be a file of saved work.
work.unavailable: This browser's storage is full or blocked. Keep the file, and try another browser.
work.unloaded: The list of lessons could not be fetched, so your work is shown without titles. Reload the page to try again.
work.unreadable: Saved by a newer edition of the book. Reload the page to see it.
work.done: "{0} of {1} done"
work.exercise: Exercise {0}
work.question: Question
work.prediction: Prediction
work.cell: Cell {0}
work.input: Input of {0}
work.gone: No longer in the book
work.lesson-gone: A lesson that has moved or left the book
work.older: "For an earlier version of this:"
work.solved: Has passed its check
work.unsolved: Has not passed its check yet
work.untried: Not started
work.ordered: Lines put in order
work.played: Played the search
work.unanswered: Not answered
work.skipped: Skipped
work.answer: "Answer:"
work.first: "First try:"
work.right: Right
work.wrong: Not right
work.other: Another version
work.reset: A version from before Reset
work.use: Use this version
work.swapped: That version is now in use. Any that it replaced is kept.
