# These are Markdown.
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
  출력됩니다. JupyterLab에서 그림이 보이지 않거나 그림의 소스가 보이면 명령 팔레트에서 Trust Notebook을 고르세요.
export.image-omitted: "(이 그림은 용량이 커서 노트북에 넣지 않았습니다. 웹 페이지에서 보세요.)"
