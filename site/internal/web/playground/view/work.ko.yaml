run.kept-reset: 초기화하기 전에 고친 내용은 보관되어 있습니다.
run.kept-other: 다르게 고친 내용도 보관되어 있습니다.
run.outdated: 마지막으로 고치기 전의 결과입니다.
run.share: 공유
run.share-link: 고친 코드의 링크
run.share-copied: 링크를 복사했습니다. 이 셀과, 이 셀이 쓰는 셀에서 고친 내용이 담겨 있습니다.
run.share-copy: 이 링크를 복사하세요. 이 셀과, 이 셀이 쓰는 셀에서 고친 내용이 담겨 있습니다.
run.share-long: 코드가 너무 길어서 링크에 담을 수 없습니다. 내려받아 파일로 보내세요.
