language.name: English
