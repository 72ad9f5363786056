callout.important: Important
callout.caution: Caution

footnote.list: Footnotes
footnote.mark: Footnote {0}
footnote.back: Back to the text of footnote {0}
