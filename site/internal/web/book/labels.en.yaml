page.close: Close
page.link: Link to “{0}”
page.module-packing: Putting your edits into the module…
page.module-failed: Your edits could not be put into the module ({0}), so nothing was saved.
page.module-authors: Download it without my edits

cell.copy: Copy
cell.copied: Copied
cell.not-copied: Could not copy

search.label: Search the book
search.placeholder: A word, or a name in the code
search.loading: Loading…
search.failed: The search did not load. Check your connection, or whether the site wants you to sign in; then press Enter.

home.resume: "Continue: {0}"
