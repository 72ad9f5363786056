# This is Markdown.
export.twins: >-
  `twins/` 폴더에는 같은 프로그램을 다른 언어로 쓴 파일이 있습니다. 실행하려면 그 언어가 설치되어 있어야 합니다. `python3`은
  Python, `poly`는 Poly/ML입니다. 명령은 모두 이 파일이 있는 폴더에서 시작합니다.
