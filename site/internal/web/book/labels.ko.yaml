page.close: 닫기
page.link: “{0}” 절의 링크
page.module-packing: 고친 내용을 모듈에 넣고 있습니다…
page.module-failed: 고친 내용을 모듈에 넣지 못해서({0}) 저장하지 않았습니다.
page.module-authors: 고친 내용 없이 내려받기

cell.copy: 복사
cell.copied: 복사했습니다
cell.not-copied: 복사하지 못했습니다

search.label: 책에서 찾기
search.placeholder: 낱말이나 코드 속 이름
search.loading: 불러오는 중…
search.failed: 검색을 불러오지 못했습니다. 네트워크 연결과 로그인 상태를 확인한 뒤 Enter를 누르세요.

home.resume: "이어 읽기: {0}"
