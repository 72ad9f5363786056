page.close: Close
page.link: Link to “{0}”

cell.copy: Copy
cell.copied: Copied
cell.not-copied: Could not copy

search.label: Search the book
search.placeholder: A word, or a name in the code
search.loading: Loading…
search.failed: The search index did not load. Type again to retry.
search.none: Nothing found for “{0}”.
search.count: "Sections found: {0}"
search.first: "Sections found: {0}. These are the best {1}."
search.keys: ↑ ↓ to choose, Enter to open
search.shortcut: Open search with /

home.resume: "Continue: {0}"
