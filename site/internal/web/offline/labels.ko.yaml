offline.save: 오프라인용으로 저장
offline.size: "크기는 {0} MB입니다. 저장하면 네트워크 없이도 이 브라우저에서 책 전체를 쓸 수 있습니다."
offline.saving: 책을 저장하는 중입니다…
offline.updating: 새 판을 저장하는 중입니다…
offline.progress: "{0} / {1} MB"
offline.cancel: 취소
offline.saved: 이 브라우저에 저장했습니다({0} MB). 이제 네트워크 없이도 이 주소가 열립니다.
offline.remove: 저장한 책 지우기
offline.removed: 저장한 책을 지웠습니다. 고친 코드와 답은 그대로 있습니다.
offline.retry: 다시 시도
offline.unsaved: 책을 아직 다 저장하지 못했습니다.
offline.behind: 새 판을 아직 저장하지 못해, 네트워크가 없을 때는 이전 판이 열립니다.
offline.unreached: 네트워크 연결을 확인해 주세요.
offline.mismatch: 사이트가 보낸 {0} 파일이 게시된 것과 다릅니다. 사이트를 갱신하는 중일 수 있습니다.
offline.full: 브라우저의 저장 공간이 부족합니다.
offline.refused: 브라우저가 저장을 거부했습니다({0}).
offline.needs-js: 책을 오프라인용으로 저장하려면 JavaScript가 필요합니다.
offline.needs-https: 책을 오프라인용으로 저장하려면 https 주소로 열어야 합니다.
offline.unsupported: 이 브라우저나 사생활 보호 창에서는 책을 오프라인용으로 저장할 수 없습니다.
offline.preview: 미리 보기에서는 “오프라인용으로 저장”을 쓸 수 없습니다. 빌드한 사이트에서는 쓸 수 있습니다.
