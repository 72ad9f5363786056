screen.open: 전체 화면
screen.failed: 다시 시도
