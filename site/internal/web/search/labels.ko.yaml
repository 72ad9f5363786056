search.none: “{0}”에 대한 검색 결과가 없습니다.
search.count: "{0}개 절에서 찾았습니다."
search.first: "{0}개 절에서 찾았습니다. 가장 잘 맞는 {1}개를 보여 드립니다."
search.keys: ↑ ↓로 고르고 Enter로 엽니다
search.shortcut: / 키로 검색 열기
search.held: 예측 문제 뒤에 나오는 내용입니다. 열면 답이 보입니다.
