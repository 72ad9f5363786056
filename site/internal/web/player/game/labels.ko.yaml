game.table: 게임판입니다. 화살표 키로 이동하고 Enter로 고릅니다.
game.taken: "{0}, 선택됨. 누르면 무릅니다."
game.back: 무르기
game.show: 답 보기
game.on: 계속하기
game.again: 처음부터
game.score: "둔 수 {0} · 실수 {1} · 답 보기 {2}"
game.start: 이 코드의 다음 수는 무엇일까요? 채울 자리를 누르거나 무르세요. 시도만 하고 버리는 선택은 수로 치지 않습니다.
game.next: 코드의 다음 수는 무엇일까요?
game.which: "{0}: 무엇을 고를까요?"
game.right: 맞습니다.
game.ruled-out: "{0}: 안 됩니다."
game.refused: "{0}: 코드가 시도는 하지만 가지를 칩니다."
game.tried-already: "{0}: 이 상태에서 이미 해 보고 무른 수입니다."
game.later: "{0}: 나중에 둘 수입니다. 그보다 먼저 시도하는 것이 있습니다."
game.elsewhere: "{0}: 코드의 다음 수가 아닙니다. 코드가 어떤 순서로 고르고 무엇을 걸러 내는지 살펴보세요."
game.nothing-left: 코드가 이 상태에서 더 시도할 것이 없으니 물러야 합니다.
game.more-to-try: 아직 무를 때가 아닙니다. 이 상태에서 시도할 선택이 남아 있습니다.
game.another-back: 무를 차례는 맞지만 그 자리가 아닙니다. 마지막에 고른 것은 무엇인가요?
game.lawless: 퍼즐의 규칙에 어긋나더라도 코드가 하는 대로 따라가세요.
game.breaks-rule: 퍼즐의 규칙에 어긋나지만 이 코드는 허용합니다.
game.solution: "{0}번째 해에 도달했습니다!"
game.false-solution: "규칙에 어긋나지만 코드는 {0}번째 결과로 셉니다."
game.pause: 한 판이 끝났습니다. 여기서 멈춰도 되고 계속해도 됩니다.
game.over: 이것이 탐색의 마지막 수입니다.
game.cut: 기록은 다음 수를 두기 전에 끊깁니다.
game.panic: 코드는 다음 수를 두기 전에 패닉을 일으킵니다.
