volume.answers: 정답과 풀이
volume.at-back: "{0} (책 뒤에)"
volume.question: 질문 {0}
volume.prediction: 예측 {0}
volume.offer: 책 전체를 전자책이나 종이로 읽을 수 있습니다.
volume.epub: 전자책 (.epub)
volume.one-page: 인쇄용 한 페이지
volume.how: 책 전체를 한 페이지에 담았습니다. 인쇄하거나, 인쇄 창에서 PDF로 저장할 수 있습니다.

still.title: 실행의 주요 장면
still.caption: "{0}단계: {1}"
still.choice: 첫 선택
still.refusal: 첫 가지치기
still.descent: 처음 내려간 길의 끝
still.backtrack: 첫 백트래킹 (점은 되돌린 자리)
still.solution: 첫 번째 해
still.start: 시작
still.middle: 중간
still.deepest: 가장 깊은 호출
still.return: 첫 반환
still.end: 끝
still.cut: 기록된 마지막 단계
still.step: 단계
still.moment: 장면
still.call: 호출
