offline.save: Save for offline
offline.size: "{0} MB. The whole book then works in this browser with no network."
offline.saving: Saving the book…
offline.updating: Saving the new edition…
offline.progress: "{0} of {1} MB"
offline.cancel: Cancel
offline.saved: Saved in this browser ({0} MB). This address now opens with no network.
offline.remove: Remove the saved copy
offline.removed: The saved copy was removed. Your edits and answers are kept.
offline.retry: Try again
offline.unsaved: The book is not saved yet.
offline.behind: The new edition is not saved yet, so the earlier one opens with no network.
offline.unreached: Check your connection.
offline.mismatch: The site did not send {0} as published. It may be in the middle of an update.
offline.full: This browser does not have enough storage.
offline.refused: This browser refused to keep it ({0}).
offline.needs-js: Saving the book for offline needs JavaScript.
offline.needs-https: Saving the book for offline needs an https address.
offline.unsupported: This browser, or its private window, cannot save the book for offline.
offline.preview: “Save for offline” is off in this preview. The built site has it.
