game.enter: 직접 탐색하기
game.leave: 게임 그만하기
game.invitation: 다음 수를 직접 둡니다.
game.played: ✓ 직접 해 보았습니다.
game.unloaded: 게임을 불러오지 못했습니다. 다시 시도해 주세요.
