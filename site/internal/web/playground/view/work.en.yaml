run.kept-reset: You reset this. Your version is kept.
run.kept-other: Another version of yours is kept.
run.outdated: Out of date. This result is from before the last edit.
run.share: Share
run.share-link: Link to this edit
run.share-copied: Link copied. It carries this edit, and those that it depends on.
run.share-copy: Copy this link. It carries this edit, and those that it depends on.
run.share-long: This is too much code for a link. Download it, and send the file.
