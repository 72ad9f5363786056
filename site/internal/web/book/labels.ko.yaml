page.close: 닫기
page.link: “{0}” 절의 링크

cell.copy: 복사
cell.copied: 복사했습니다
cell.not-copied: 복사하지 못했습니다

search.label: 책에서 찾기
search.placeholder: 낱말이나 코드 속 이름
search.loading: 불러오는 중…
search.failed: 검색 색인을 불러오지 못했습니다. 다시 입력해 보세요.
search.none: “{0}”에 대한 검색 결과가 없습니다.
search.count: "{0}개 절에서 찾았습니다."
search.first: "{0}개 절에서 찾았습니다. 가장 잘 맞는 {1}개를 보여 드립니다."
search.keys: ↑ ↓로 고르고 Enter로 엽니다
search.shortcut: / 키로 검색 열기

home.resume: "이어 읽기: {0}"
