id: boardbook
languages: [ko, en]
cover: start/taste
ebook: true
title:
  ko: 보드북
  en: Boardbook
description:
  ko: >-
    체스판 위에 퀸과 비숍을 놓으며 백트래킹을 배웁니다.
    탐색을 한 단계씩 따라가 보고, 모든 코드를 그 자리에서 고쳐 실행해 볼 수 있습니다.
  en: >-
    Learn backtracking by placing queens and bishops on a chessboard.
    Watch each search one step at a time, then change the code and run it right on the page.
parts:
  - title: {ko: 백트래킹의 기본, en: The core}
    description:
      ko: 처음 보는 문제를 백트래킹으로 풀 수 있게 됩니다.
      en: Learn to write a backtracking search for a problem that you have never seen.
    lessons:
      - start
      - queens
      - pattern
  - title: {ko: 함수형으로 풀기, en: The functional way}
    description:
      ko: 컨티뉴에이션으로 쓴 탐색을 읽고, 직접 쓸 수 있게 됩니다.
      en: Learn to read and write a search that is made of continuations.
    lessons:
      - continuations
      - bishops
      - why-faster
  - title: {ko: 더 나아가기, en: Going further}
    description:
      ko: 끝나지 않는 탐색을 끝나게 만들거나, 탐색 없이 답을 구할 수 있게 됩니다.
      en: Learn to make a slow search finish, or to find the answer without one.
    lessons:
      - smarter
      - twenty
      - faster-queens
