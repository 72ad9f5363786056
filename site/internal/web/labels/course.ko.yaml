page.part: "{0}부"
page.needs: "먼저 읽을 장:"
page.optional: 선택 학습
home.optional: "선택 학습:"
page.author: "지은이: {0}"
page.edit: 이 페이지 고치기
