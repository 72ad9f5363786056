title:
  ko: 보드북
  en: Boardbook
languages: [ko, en]
