callout.important: 중요
callout.caution: 경고

footnote.list: 각주
footnote.mark: 각주 {0}
footnote.back: 각주 {0}의 본문으로 돌아가기
