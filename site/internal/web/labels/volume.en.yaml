volume.answers: Answers
volume.at-back: "{0} (at the back)"
volume.question: Question {0}
volume.prediction: Prediction {0}
volume.offer: Read the whole book on an e-reader, or on paper.
volume.epub: E-book (.epub)
volume.one-page: One page, to print
volume.how: This is the whole book on one page. Print it, or save it as a PDF from the print dialog.

still.title: Some steps of the run
still.caption: "Step {0}: {1}"
still.choice: the first choice
still.refusal: the first choice ruled out
still.descent: the end of the first descent
still.backtrack: the first backtrack (a dot marks the place)
still.solution: the first solution
still.start: the start
still.middle: halfway
still.deepest: the deepest call
still.return: the first return
still.end: the end
still.cut: the last step recorded
still.step: Step
still.moment: Moment
still.call: Call
