progress.done: "{0} of {1} done"
progress.keep: Your work is only in this browser, which may delete it. Save a copy from “My work”.
progress.module-saved: Saved, with your edits and answers ({0}).
progress.module-without: So your edits cannot be put into the module. “My work” shows them.
