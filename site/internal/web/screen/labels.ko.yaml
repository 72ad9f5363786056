screen.close: 전체 화면 끝내기
