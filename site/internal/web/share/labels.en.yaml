share.title: Shared code
share.offer: This link carries code from whoever sent it, not from the book. Nothing has changed or run. If you use it, your own versions are kept.
share.cell: For “{0}”
share.gone: For “{0}”, which is not on this page
share.use: Use this code
share.close: Close
share.full: Your own version could not be kept, because this browser's storage is full or blocked. It was not replaced.
share.damaged: The code in this link cannot be read. The link may have been cut short; ask for it again.
share.huge: This link carries too much to open. Ask for the code as a file.
share.newer: This link was made by a newer edition of the book. Reload the page, and try again.
