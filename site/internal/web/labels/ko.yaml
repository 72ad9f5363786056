language.name: 한국어

page.skip: 본문으로 건너뛰기
page.contents: 차례
page.close: 닫기
page.language: 언어 바꾸기
page.dark: 어두운 화면
page.lesson: "{0}장"
page.exercise: 연습 문제 {0}
page.all-lessons: 전체 차례
page.turn: 이전 장과 다음 장
page.previous: 이전
page.next: 다음
page.link: “{0}” 절의 링크
page.value: "계산식: {0}"
page.done: 완료
page.to-do: 미완료
page.fallback: 이 장은 아직 한국어판이 없어서 다른 언어({0})로 보여 드립니다.
page.stale: 이 절은 다른 언어판에서 바뀌었습니다. 이곳의 내용은 최신이 아닐 수 있습니다.
page.downloads: 이 장의 코드를 내려받아 내 편집기에서 고쳐 보세요.
page.module: Go 모듈 (.zip)
page.notebook: 노트북 (.ipynb)
page.licenses: 이 사이트에 담긴 소프트웨어의 라이선스

callout.note: 참고
callout.tip: 도움말
callout.warning: 주의
callout.erratum: 바로잡기
callout.hint: 힌트
callout.hint-number: 힌트 {0}
callout.solution: 풀이

cell.output: 실행 결과
cell.from: "{0} 패키지의 코드"
cell.diff: "{0}에서 바뀐 줄"
cell.expect: 일부러 실패하는 예
cell.copy: 복사
cell.copied: 복사했습니다
cell.not-copied: 복사하지 못했습니다

search.open: 검색
search.label: 책에서 찾기
search.placeholder: 낱말이나 코드 속 이름
search.loading: 불러오는 중…
search.failed: 검색 색인을 불러오지 못했습니다. 다시 입력해 보세요.
search.none: “{0}”에 대한 검색 결과가 없습니다.
search.count: "{0}개 절에서 찾았습니다."
search.first: "{0}개 절에서 찾았습니다. 가장 잘 맞는 {1}개를 보여 드립니다."
search.keys: ↑ ↓로 고르고 Enter로 엽니다
search.shortcut: / 키로 검색 열기

home.start: 읽기 시작하기
home.resume: "이어 읽기: {0}"
home.lessons: 차례
home.run: 코드를 고쳐 보세요
home.run-text: 어느 예제든 그 자리에서 고치고 실행합니다. 설치할 것은 없습니다.
home.step: 한 줄씩 따라가 보세요
home.step-text: 프로그램이 움직이는 모습을 앞뒤로 돌려 가며 봅니다.
home.check: 직접 풀어 보세요
home.check-text: 연습 문제가 답을 바로 채점하고, 어디서 틀렸는지 보여 줍니다.

missing.title: 페이지를 찾을 수 없습니다
missing.text: 이 주소에는 페이지가 없습니다. 옮겨졌거나 이름이 바뀌었을 수 있습니다.
missing.home: 첫 페이지로 가기

# Pictures, and what is said in their place
figure.none: "(없음)"
figure.nothing: "없음"
figure.queen: "퀸"
figure.bishop: "비숍"
figure.row: "행"
figure.column: "열"
figure.rising: "올라가는 대각선"
figure.falling: "내려가는 대각선"
figure.mark.focus: "주목"
figure.mark.good: "허용"
figure.mark.bad: "허용 안 됨"
figure.mark.open: "아직 시도하지 않음"
figure.board.empty: "빈 {0}×{0} 체스판입니다."
figure.board.queen: "{0}×{0} 체스판입니다. 퀸의 자리(행, 열): {1}."
figure.board.bishop: "{0}×{0} 체스판입니다. 비숍의 자리(행, 열): {1}."
figure.board.attacks: "공격선이 나오는 칸"
figure.board.pairs: "서로 공격하는 쌍"
figure.board.rising: "올라가는 대각선이 지나는 칸"
figure.board.falling: "내려가는 대각선이 지나는 칸"
figure.board.texts: "칸에 적힌 내용"
figure.board.dim: "흐리게 표시한 칸"
figure.family: "가족 {0} ×{1}"
figure.tree: "탐색 트리입니다. 노드 {0}개, 잘린 가지 {1}개, 해 {2}개가 있습니다."
figure.tree.start: "시작"
figure.tree.focus: "현재"
figure.tree.good: "해"
figure.tree.bad: "잘림"
figure.tree.open: "시도 전"
figure.flags: "플래그 {0}개입니다. 참인 것: {1}."
figure.bits: "오른쪽부터 세는 비트 {0}개입니다. 1인 것: {1}."
figure.flags.changed: "표시한 것: {0}."
figure.grid: "{0}행 {1}열의 격자입니다. 칸(행, 열)의 내용:"
figure.graph: "올라가는 대각선 {0}개, 내려가는 대각선 {1}개, 비숍 {2}개로 이루어진 그래프입니다."
figure.graph.edge: "{0}: 올라가는 대각선 {1}번과 내려가는 대각선 {2}번을 잇습니다"
figure.graph.rising: "행 + 열"
figure.graph.falling: "행 − 열"
figure.chart.bars: "막대그래프입니다."
figure.chart.lines: "꺾은선그래프입니다."
figure.chart.log: "로그 눈금"
figure.chart.numbers: "수치 보기"

# How a cell failed
output.panic: "프로그램이 패닉으로 멈췄습니다."
output.compile-error: "코드가 컴파일되지 않습니다."
output.timeout: "제한 시간 안에 끝나지 않아 프로그램을 멈췄습니다."
output.exit: "프로그램이 오류로 끝났습니다."
output.output-limit: "출력이 너무 많아 프로그램을 멈췄습니다."
output.memory-limit: "메모리를 너무 많이 써서 프로그램을 멈췄습니다."
output.place: "{0} 셀 {1}번째 줄"
output.local: "이 이름은 {0} 셀 안에서만 쓸 수 있습니다. 셀 사이에는 값이 전달되지 않습니다. 여기서 다시 계산하거나, 그 셀의 첫 문장 앞에서 var로 선언하세요."
output.more: "… 나머지는 생략했습니다"
output.deeper: "… 더 깊은 호출은 생략했습니다"
output.refused: "아직 정답이 아닙니다."
output.undrawable: "그림을 그릴 수 없습니다: {0}"

# Boards to touch
boards.play.queen: "퀸을 놓는 체스판입니다. 화살표 키로 움직이고, Enter나 Space로 퀸을 놓거나 치웁니다."
boards.play.bishop: "비숍을 놓는 체스판입니다. 화살표 키로 움직이고, Enter나 Space로 비숍을 놓거나 치웁니다."
boards.play.hint: "칸을 누르면 말이 놓이고, 다시 누르면 치워집니다."
boards.square: "{0}행 {1}열"
boards.attackers: "공격하는 말 {0}개"
boards.count.queen: "퀸"
boards.count.bishop: "비숍"
boards.safe: "안전합니다"
boards.unsafe: "안전하지 않습니다"
boards.solved: "해냈습니다!"
boards.safe.queen: "공격받는 퀸이 없습니다."
boards.safe.bishop: "둘 이상에게 공격받는 비숍이 없습니다."
boards.unsafe.queen: "공격받는 퀸: {0}"
boards.unsafe.bishop: "둘 이상에게 공격받는 비숍: {0}"
boards.stuck: "더 놓을 칸이 없습니다. 하나를 물려 보세요."
boards.undo: "되돌리기"
boards.reset: "처음부터"
boards.ruled-out: "놓을 수 없는 칸 표시"
boards.diagonals: "체스판입니다. 화살표 키로 칸을 고릅니다."
boards.diagonals.hint: "칸을 가리켜 보세요."
boards.numbers: "칸에 적을 수"
boards.numbers.none: "없음"
boards.fold: "가족 {0}개로 접기"
boards.unfold: "{0}개 모두 펼치기"
boards.families.hint: "가족을 고르면 거기에 속한 배치가 나옵니다."
boards.symmetry.0: "그대로"
boards.symmetry.1: "90° 회전"
boards.symmetry.2: "180° 회전"
boards.symmetry.3: "270° 회전"
boards.symmetry.4: "좌우 반사"
boards.symmetry.5: "반사 후 90° 회전"
boards.symmetry.6: "반사 후 180° 회전"
boards.symmetry.7: "반사 후 270° 회전"

# 단계별 실행기
player.open: "한 줄씩 따라가기"
player.invitation: "이 코드가 실행되는 과정을 한 줄씩 앞뒤로 살펴봅니다."
player.loading: "실행 과정을 가져오는 중…"
player.unloaded: "실행 과정을 가져오지 못했습니다. 연결을 확인하고 버튼을 다시 누르세요."
player.unrecorded: "고친 코드의 실행 과정을 기록하지 못했습니다: {0}"
player.unfit: "플레이어는 함수와 변수를 이름으로 따라가는데, 필요한 이름이 없어졌습니다. 그 이름을 되살리거나 ‘초기화’를 누르세요. ({0})"
player.name: "{0} 셀 한 줄씩 따라가기"
player.start: "처음으로"
player.back: "이전"
player.forward: "다음"
player.play: "재생"
player.pause: "일시 정지"
player.next-backtrack: "다음 백트래킹"
player.next-return: "다음 반환"
player.next-solution: "다음 해"
player.backtrack: "백트래킹"
player.return: "반환"
player.solution: "다음 해"
player.speed: "속도"
player.step: "단계"
player.position: "{1}단계 중 {0}단계"
player.cut: "실행은 더 이어지지만 기록은 {0}단계까지만 담았습니다."
player.code: "코드"
player.values: "값"
player.stack: "호출 스택"
player.depth: "깊이 {0}"
player.tree: "탐색 트리"
player.calls: "호출 트리"
player.tried: "시도 중"
player.more: "… {0}개 더"
player.states: "상태 {0}개"
player.pending: "대기 중 {0}개"
player.empty: "(비어 있음)"
player.line: "{0}번 줄"
player.given: "밖에서 받음"
player.unavailable: "없음"
player.unscoped: "이 줄에서는 쓸 수 없는 이름입니다"
player.placed.queen: "{0}에 퀸을 놓습니다."
player.placed.bishop: "{0}에 비숍을 놓습니다."
player.removed.queen: "백트래킹: {0}의 퀸을 거둡니다."
player.removed.bishop: "백트래킹: {0}의 비숍을 거둡니다."
player.trying: "{0} 칸을 시도합니다."
player.refused: "{0}에는 놓을 수 없어 가지를 칩니다."
player.found: "{0}번째 해를 찾았습니다."
player.mistaken: "코드는 {0}번째 결과로 세지만, 표시된 말이 규칙을 어깁니다."
player.printed: "출력: “{0}”"
player.called: "{0} 호출이 시작됩니다."
player.resumed: "{1}에서 만든 클로저 {0} 호출이 시작됩니다."
player.returned: "{0} 호출이 끝납니다."
player.result: "{0} 호출이 끝납니다. 반환값: {1}"
player.changed: "바뀐 값: {0}"
player.resized: "{0}의 상태가 {1}개에서 {2}개가 됩니다."
player.true: "{0}번 줄의 조건은 참입니다."
player.false: "{0}번 줄의 조건은 거짓입니다."
player.next-line: "{0}번 줄을 실행할 차례입니다."
player.panic: "이 줄에서 패닉이 일어납니다."
player.end: "마지막 단계입니다."
player.stopped: "기록은 여기까지입니다."

# 셀 실행과 연습 문제 채점
run.edit: 편집
run.run: 실행
run.stop: 중지
run.reset: 초기화
run.check: 채점
run.download: Go 프로그램으로 내려받기
run.format: 코드 정리
run.close: 닫기
run.undo: 되돌리기
run.code-of: "{0} 셀의 코드"
run.key-run: 실행
run.key-leave: 편집기에서 나가기
run.preparing: 서버가 아직 Go 컴파일러를 준비하고 있습니다. 처음에만 1분쯤 걸립니다…
run.downloading: Go 컴파일러를 내려받는 중입니다. 한 번만 받으면 됩니다…
run.starting: Go를 시작하는 중입니다…
run.compiling: 컴파일 중입니다…
run.running: 실행 중입니다…
run.done: 실행을 마쳤습니다.
run.done-silently: 실행을 마쳤습니다. 이 코드는 아무것도 출력하지 않습니다.
run.expected: 이 예제가 의도한 대로 실패했습니다.
run.failed: 실패했습니다. 이유는 아래에 있습니다.
run.stopped: 중지했습니다.
run.edited: 직접 고친 셀입니다.
run.was-reset: 원래 코드로 돌아왔습니다.
run.stale: 위쪽 코드가 바뀌기 전의 결과입니다. 다시 실행해 보세요.
run.stale-own: 코드가 바뀌기 전의 결과입니다. 실행해서 어떻게 달라지는지 확인해 보세요.
run.stale-too: 아래 결과는 코드가 바뀌기 전의 것입니다.
run.update-later: 뒤쪽 결과 {0}개 갱신
run.updating: "뒤쪽 결과를 갱신하는 중입니다: {0}…"
run.formatted: gofmt로 정리했습니다.
run.unformatted: "{0}번째 줄을 정리할 수 없습니다: {1}."
run.downloaded-bare: 아직 프로그램으로 만들 수 없는 코드여서 그대로 저장했습니다.
run.downloaded: "저장했습니다. 실행 명령: go run {0}"
run.downloaded-module: 필요한 패키지와 함께 {0} 파일로 저장했습니다. 압축을 풀고 그 폴더에서 “go run .” 명령을 실행하세요.
run.downloaded-alone: 코드는 저장했지만 이 책의 패키지는 받지 못했습니다({0}). 그 패키지를 쓰는 프로그램이라면 나중에 다시 내려받으세요.
run.left-out: … 출력이 너무 길어 가운데를 생략했습니다 …
run.crashed: "브라우저가 프로그램을 중단했습니다: {0}"
run.no-package: "{0} 패키지는 브라우저에서 쓸 수 없습니다"
run.packages: "쓸 수 있는 패키지: {0}"
run.load-failed: Go를 시작하지 못했습니다({0}). 네트워크 연결을 확인하고 다시 시도해 주세요.
run.from-disk: 디스크에서 바로 연 페이지에서는 셀을 실행할 수 없습니다.
run.not-built: 이 책은 Go 컴파일러 없이 만들어져서 여기서는 셀을 실행할 수 없습니다.
run.old-browser: 브라우저가 오래되어 셀을 실행할 수 없습니다.
run.elsewhere: "터미널에서는 이렇게 실행합니다:"
run.unsaved-unavailable: 브라우저 저장 공간이 가득 찼거나 막혀 있어 고친 내용을 저장할 수 없습니다. 실행은 할 수 있으니, 페이지를 떠나기 전에 내려받아 두세요.
run.unsaved-newer: 이 책의 새 판에서 저장한 내용이 있어 지금 고친 내용은 저장하지 않습니다. 페이지를 새로 고치거나, 떠나기 전에 내려받아 두세요.
run.author-changed: 이 셀을 고친 뒤에 지은이가 코드를 바꾸었습니다. 직접 고친 코드는 보관되어 있습니다.
run.author-removed: 직접 고친 “{0}” 셀이 이 페이지에서 없어졌습니다. 고친 코드는 보관되어 있습니다.
run.lesson-removed: 직접 고친 “{0}” 셀이 있던 “{1}” 장이 옮겨졌거나 없어졌습니다. 고친 코드는 보관되어 있습니다.
run.show-mine: 내 코드 보기
run.use-mine: 내 코드 쓰기
run.save-mine: 내려받기
run.discard: 버리기
run.discarded: 고친 코드를 버렸습니다.
exercise.solved: (해결함)
exercise.passed: 정답입니다! 검사를 모두 통과했습니다.
exercise.refused: 아직 아닙니다. 다음 경우에 답이 틀립니다.
exercise.failed: 아직 아닙니다. 검사를 끝내지 못했습니다. 이유는 아래에 있습니다.
exercise.mismatch: 검사 코드가 답안을 호출할 수 없습니다. 이름, 매개변수, 반환값은 처음 주어진 대로 두세요.
exercise.other-edits: "(앞에서 고친 셀도 함께 적용됩니다: {0})"
exercise.elsewhere: "평소 쓰는 편집기에서 풀려면 이렇게 합니다:"

# 내보낸 모듈, 연습 문제, 노트북. Markdown으로 씁니다.
export.module: >-
  폴더 하나가 이 장의 셀 하나이며, 저마다 완전한 프로그램입니다. 편집기에서 고친 뒤 다시 실행해 보세요. Go만 있으면 되고
  네트워크는 필요 없습니다. `go run .` 명령은 모든 셀을 차례로 실행합니다. 셀이 가져다 쓰는 패키지는 `solver/` 폴더에 있습니다.
export.command: 명령
export.section: 본문 위치
export.exercise: "연습 문제: {0}"
export.solution-of: "풀이: {0}"
export.expected: "일부러 실패하는 셀: {0}"
export.how-to-check: 답은 `main.go` 파일에 씁니다. 이 폴더에서 `go run .` 명령으로 실행하고 `go test` 명령으로 채점합니다.
export.set-up: >-
  이 노트북을 실행하려면 [GoNB](https://github.com/janpfeifer/gonb) 커널을 설치하고, 이 장의 Go 모듈(`{0}.zip`)의 압축을 푼 다음,
  `go.mod` 파일이 있는 폴더에 노트북을 넣습니다. 첫 셀은 패키지가 있는 곳을 커널에 알려 줍니다. 셀을 다시 실행하면 그림은 글자로
  출력됩니다.
