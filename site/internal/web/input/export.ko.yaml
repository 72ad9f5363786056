# This is Markdown.
input.how-to-feed: "`{0}` 파일을 입력으로 주려면 `{1}` 명령으로 실행합니다."
