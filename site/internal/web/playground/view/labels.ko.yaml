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
run.unformatted: "{0}번 줄을 정리할 수 없습니다: {1}."
run.downloaded-bare: 아직 프로그램으로 만들 수 없는 코드여서 그대로 저장했습니다.
run.downloaded: "저장했습니다. 실행 명령: go run {0}"
run.downloaded-module: 필요한 패키지와 함께 {0} 파일로 저장했습니다. 압축을 풀고 그 폴더에서 “go run .” 명령을 실행하세요.
run.downloaded-alone: 코드는 저장했지만 이 책의 패키지는 받지 못했습니다({0}). 그 패키지를 쓰는 프로그램이라면 나중에 다시 내려받으세요.
run.left-out: … 출력이 너무 길어 가운데를 생략했습니다 …
run.crashed: "브라우저가 프로그램을 중단했습니다: {0}"
run.no-package: "{0} 패키지는 브라우저에서 쓸 수 없습니다"
run.packages: "쓸 수 있는 패키지: {0}"
run.unkept: 이 브라우저에 Go 컴파일러를 보관하지 못했습니다. 저장 공간이 가득 찼거나 막혀 있을 수 있습니다. 셀은 그대로 실행되지만, 다음 페이지에서 다시 내려받아야 할 수 있습니다.
run.unsaved-unavailable: 브라우저 저장 공간이 가득 찼거나 막혀 있어 고친 내용을 저장할 수 없습니다. 실행은 할 수 있으니, 페이지를 떠나기 전에 내려받아 두세요.
run.unsaved-newer: 이 책의 새 판에서 저장한 내용이 있어 지금 고친 내용은 저장하지 않습니다. 페이지를 새로 고치거나, 떠나기 전에 내려받아 두세요.
run.author-changed: 이 셀을 고친 뒤에 지은이가 코드를 바꾸었습니다. 직접 고친 코드는 보관되어 있습니다.
run.author-removed: 직접 고친 “{0}” 셀이 이 페이지에서 없어졌습니다. 고친 코드는 보관되어 있습니다.
run.lesson-removed: 직접 고친 “{0}” 셀이 있던 “{1}” 장이 옮겨졌거나 없어졌습니다. 고친 코드는 보관되어 있습니다.
run.show-mine: 내 코드 보기
run.use-mine: 내 코드 쓰기
run.save-mine: 내려받기
run.discard: 숨기기
run.discarded: 숨겼습니다. 고친 내용은 “내 학습 기록”에 남아 있습니다.
