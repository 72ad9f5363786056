input.label: 입력
input.of: "{0} 셀의 입력"
input.file: 이 셀이 읽는 파일을 저장합니다
input.was-reset: 원래 입력으로 돌아왔습니다.
input.edited: 입력을 직접 고친 셀입니다.
input.stale: 입력이 바뀌기 전의 결과입니다. 다시 실행해 보세요.
run.edit-input: 입력 편집
run.reset-input: 입력 초기화
