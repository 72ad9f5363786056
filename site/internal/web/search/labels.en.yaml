search.none: Nothing found for “{0}”.
search.count: "Sections found: {0}"
search.first: "Sections found: {0}. These are the best {1}."
search.keys: ↑ ↓ to choose, Enter to open
search.shortcut: Open search with /
search.held: This comes after a prediction. Opening it shows the answer.
