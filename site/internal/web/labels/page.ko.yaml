language.name: 한국어

page.skip: 본문으로 건너뛰기
page.contents: 차례
page.language: 언어 바꾸기
page.dark: 어두운 화면
page.lesson: "{0}장"
page.exercise: 연습 문제 {0}
page.all-lessons: 전체 차례
page.turn: 이전 장과 다음 장
page.previous: 이전
page.next: 다음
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

search.open: 검색

home.start: 읽기 시작하기
home.lessons: 차례
home.run: 코드를 고쳐 보세요
home.run-text: 어느 예제든 그 자리에서 고치고 실행합니다. 설치할 것은 없습니다.
home.step: 한 단계씩 따라가 보세요
home.step-text: 프로그램이 움직이는 모습을 앞뒤로 돌려 가며 봅니다.
home.check: 직접 풀어 보세요
home.check-text: 연습 문제가 답을 바로 채점하고, 어디서 틀렸는지 보여 줍니다.

missing.title: 페이지를 찾을 수 없습니다
missing.text: 이 주소에는 페이지가 없습니다. 옮겨졌거나 이름이 바뀌었을 수 있습니다.
missing.home: 첫 페이지로 가기
