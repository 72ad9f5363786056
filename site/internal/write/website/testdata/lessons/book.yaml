title:
  ko: 시험용 책
  en: Sample & Book
description:
  ko: 테마의 모든 부분을 담은 책입니다.
  en: A book with every part of the theme in it.
languages: [ko, en]
