run.edit: 편집
run.run: 실행
run.stop: 중지
run.reset: 초기화
run.check: 채점
run.download: Go 프로그램으로 내려받기
run.load-failed: Go를 시작하지 못했습니다({0}). 네트워크 연결을 확인하고 다시 시도해 주세요.
run.from-disk: 디스크에서 바로 연 페이지에서는 셀을 실행할 수 없습니다.
run.not-built: 이 책은 Go 컴파일러 없이 만들어져서 여기서는 셀을 실행할 수 없습니다.
run.old-browser: 브라우저가 오래되어 셀을 실행할 수 없습니다.
run.elsewhere: "터미널에서는 이렇게 실행합니다:"
run.edit-hidden: 고친 코드는 저장되어 있지만 편집기를 불러오지 못해 보이지 않습니다. 네트워크 연결을 확인하고 다시 편집을 눌러 주세요.
