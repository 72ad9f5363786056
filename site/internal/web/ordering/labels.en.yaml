ordering.how: The boxed lines are shuffled. Press two of them to swap them. Your own answer stays as it is.
ordering.keys: With the keyboard, Enter picks a line up, ↑ and ↓ move it, and Enter puts it down.
ordering.lines: The solution's lines
ordering.too-short: This solution is too short to shuffle.
ordering.check: Check the order
ordering.shuffle: Shuffle again
ordering.shuffled: The lines are shuffled.
ordering.moved: The line is now in box {0} of {1}.
ordering.checking: This order differs from the solution's, so the check is running. The first time, Go has to load.
ordering.right: Correct! That is the solution's order.
ordering.also-right: Correct! Your order differs from the solution's, and passes the check too.
ordering.earlier: You put these lines in order earlier.
ordering.refused: Not yet. Below is a case that this order gets wrong.
ordering.uncompiled: Not yet. This order does not compile. Look at the braces, the returns, and where each name is declared.
ordering.failed: Not yet. In this order the program crashes or does not finish.
ordering.unjudged: This is not the solution's order. Only the check could tell whether it works too.
ordering.agreement: "Lines in the same place as in the solution (✓): {0} of {1}."
ordering.agrees: (in its place)
ordering.take: Use as my answer
ordering.taken: The lines that you put in order have replaced your answer.
