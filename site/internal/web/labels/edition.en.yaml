edition.reloaded: The book has a new edition, so this page was reloaded. Your work is kept.
edition.replaced: The book has a new edition. Reload this page to edit, run and step through code.
edition.reload: Reload
