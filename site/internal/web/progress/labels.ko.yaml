progress.done: "{1}개 중 {0}개 완료"
progress.keep: 공부한 내용은 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. “내 학습 기록”에서 파일로 저장해 두세요.
progress.module-saved: 고친 내용과 답({0}개)을 넣어 저장했습니다.
progress.module-without: 그래서 고친 내용을 모듈에 넣을 수 없습니다. 고친 내용은 “내 학습 기록”에서 볼 수 있습니다.
