# This is Markdown.
export.twins: >-
  The folder `twins/` has the same programs in other languages. For them you need that language: `python3` is Python, and
  `poly` is Poly/ML. Each command starts from the folder of this file.
