work.title: 내 학습 기록
work.lead: 지금까지 쓴 답과 고친 코드를 장별로 모았습니다. 이 페이지를 인쇄해서 제출할 수 있습니다.
work.no-script: 학습 기록은 브라우저에 저장되며 JavaScript로만 읽을 수 있습니다. 기록을 보거나 저장하거나 인쇄하려면 JavaScript를 켜세요.
work.keep: 파일로 저장해 두세요. 학습 기록은 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. Safari는 7일 동안 방문하지 않으면 지웁니다. 저장한 파일은 다른 브라우저에서도 불러올 수 있습니다.
work.save: 파일로 저장
work.load: 파일 불러오기
work.print: 인쇄
work.name: 이름
work.nothing: 아직 저장할 기록이 없습니다.
work.saved: "{0} 파일로 저장했습니다."
work.loaded: 불러왔습니다. 새 기록은 {0}개, 기존 기록 아래에 따로 보관한 기록은 {1}개입니다.
work.known: 이 파일의 기록은 모두 이미 들어 있습니다.
work.unchanged: 아무것도 바꾸지 않았습니다.
work.damaged: 파일이 손상되었거나 “파일로 저장”으로 만든 파일이 아닙니다. 다시 저장해 보세요.
work.foreign: “파일로 저장”으로 만든 파일이 아닙니다.
work.other-book: 다른 책(“{0}”)의 학습 기록입니다.
work.newer: 이 책의 더 새로운 판이 필요합니다. 페이지를 새로 고친 뒤 다시 해 보세요.
work.oversized: 파일이 {0} MB보다 커서 학습 기록 파일일 수 없습니다.
work.unavailable: 브라우저의 저장 공간이 가득 찼거나 막혀 있습니다. 파일을 지우지 말고 다른 브라우저에서 불러와 보세요.
work.unloaded: 장 목록을 가져오지 못해서 제목 없이 기록만 보여 드립니다. 페이지를 새로 고쳐 보세요.
work.unreadable: 이 책의 더 새로운 판에서 저장한 기록입니다. 페이지를 새로 고쳐 보세요.
work.done: "{1}개 중 {0}개 완료"
work.exercise: 연습 문제 {0}
work.question: 질문
work.prediction: 예측
work.cell: "{0} 셀"
work.input: "{0} 셀의 입력"
work.gone: 이제 책에 없는 항목
work.lesson-gone: 옮겨졌거나 없어진 장
work.older: "책이 바뀌기 전에 쓴 내용:"
work.solved: 채점을 통과한 적이 있습니다
work.unsolved: 아직 채점을 통과하지 못했습니다
work.untried: 아직 풀지 않았습니다
work.ordered: 줄 순서를 맞췄습니다
work.played: 직접 탐색해 보았습니다
work.unanswered: 아직 답하지 않았습니다
work.skipped: 건너뛰었습니다
work.answer: "답:"
work.first: "처음 쓴 답:"
work.right: 맞음
work.wrong: 틀림
work.other: 따로 보관한 기록
work.reset: 초기화하기 전의 기록
work.use: 이 기록 쓰기
work.swapped: 고른 기록으로 바꿨습니다. 쓰던 기록은 따로 보관했습니다.
