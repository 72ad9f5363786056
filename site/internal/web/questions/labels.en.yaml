question.title: Question
question.several: Choose every right answer.
question.check: Check
question.reveal: Is {0} right?
question.right-choice: Right.
question.wrong-choice: Not right.
question.explanation: Explanation
question.answer: Answer
question.choose: Choose an answer first.
question.right: Correct!
question.wrong: Not yet. Read why, and try again.
question.incomplete: Right so far, but there is more to choose.
question.again: Start again
question.unsaved: This browser could not save your answer.
predict.title: Predict before you read on
predict.yours: Your prediction
predict.skip: Skip
predict.type-something: Type a prediction, or skip.
predict.type-number: Type one number, in digits, or skip.
predict.type-boolean: Type true or false, or skip.
predict.held: The text continues here once you check your prediction, or skip it.
predict.right: "Correct! The answer: {0}"
predict.wrong: "Not quite. Your prediction: {1} · The answer: {0}"
predict.skipped: "The answer: {0}"
