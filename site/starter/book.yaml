id: boardbook
title: My book
description: Say here what the reader will learn.

# More that you can set. Files are named from this folder.
# languages: [en, ko]
# author: Your name
# url: https://example.org/my-book/
# repo: https://github.com/NAME/BOOK
# logo: logo.svg
# color: teal
# css: book.css
