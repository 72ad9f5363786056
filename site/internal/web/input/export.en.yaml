# This is Markdown.
input.how-to-feed: To give your program the input in `{0}`, run `{1}`.
