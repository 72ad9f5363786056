ordering.how: 상자 안의 줄들이 섞여 있습니다. 두 줄을 차례로 누르면 자리가 바뀝니다. 작성하던 답안은 그대로 남습니다.
ordering.keys: 키보드로는 Enter로 줄을 집고, ↑와 ↓로 옮긴 뒤, Enter로 내려놓습니다.
ordering.lines: 풀이의 코드
ordering.too-short: 이 풀이는 너무 짧아서 섞을 수 없습니다.
ordering.check: 순서 확인
ordering.shuffle: 다시 섞기
ordering.shuffled: 줄을 섞었습니다.
ordering.moved: 상자 {1}개 중 {0}번째로 옮겼습니다.
ordering.checking: 풀이와 순서가 달라서 채점하고 있습니다. 처음에는 Go를 불러오느라 시간이 걸립니다.
ordering.right: 정답입니다! 풀이와 같은 순서입니다.
ordering.also-right: 정답입니다! 풀이와 순서는 다르지만 채점을 통과했습니다.
ordering.earlier: 전에 맞춘 순서입니다.
ordering.refused: 아직 아닙니다. 이 순서로는 아래의 경우에 답이 틀립니다.
ordering.uncompiled: 아직 아닙니다. 이 순서로는 컴파일되지 않습니다. 중괄호의 짝, return의 자리, 이름을 선언한 위치를 살펴보세요.
ordering.failed: 아직 아닙니다. 이 순서로는 프로그램이 중간에 멈추거나 끝나지 않습니다.
ordering.unjudged: 풀이와 순서가 다릅니다. 이 순서도 맞는지는 채점해 봐야 알 수 있습니다.
ordering.agreement: "풀이와 같은 자리에 있는 줄(✓)은 {1}개 중 {0}개입니다."
ordering.agrees: (제자리)
ordering.take: 내 답안으로 가져오기
ordering.taken: 순서를 맞춘 코드로 답안을 바꿨습니다.
