id: boardbook
languages: [ko, en]
cover: start/taste
title:
  ko: 보드북
  en: Boardbook
description:
  ko: >-
    체스판 위에 퀸과 비숍을 놓으며 백트래킹을 배웁니다.
    탐색을 한 걸음씩 따라가 보고, 모든 코드를 그 자리에서 고쳐 실행해 볼 수 있습니다.
  en: >-
    Learn backtracking by placing queens and bishops on a chessboard.
    Watch each search one step at a time, then change the code and run it right on the page.
