exercise.solved: (해결함)
exercise.passed: 정답입니다! 채점을 통과했습니다.
exercise.refused: 아직 아닙니다. 다음 경우에 답이 틀립니다.
exercise.failed: 아직 아닙니다. 채점을 끝내지 못했습니다. 이유는 아래에 있습니다.
exercise.mismatch: 채점 코드가 답안을 호출할 수 없습니다. 이름, 매개변수, 반환값은 처음 주어진 대로 두세요.
exercise.unfinished: 아직 아닙니다. 채점이 끝나기 전에 답안이 프로그램을 종료했습니다. os.Exit을 호출하지 말고 함수에서 반환하세요.
exercise.state: "채점할 때는 한 번의 실행에서 함수를 여러 번 호출합니다. 함수 밖에 선언한 다음 변수에는 앞선 호출의 값이 남아 있습니다: {0}."
exercise.other-edits: "(앞에서 고친 셀도 함께 적용됩니다: {0})"
exercise.elsewhere: "평소 쓰는 편집기에서 풀려면 이렇게 합니다:"
exercise.endless: 아직 실행 중입니다. 끝나지 않을 수도 있으니, 반복문이 끝을 향해 가는지 살펴보세요. 실행은 언제든 멈출 수 있습니다.
exercise.culprit: "앞에서 고친 셀이 원인일 수 있습니다: {0}."
exercise.undo-edit: "{0} 셀 되돌리기"
exercise.unwatched: "코드에서 필요한 이름이 없어져, 플레이어가 다음 항목을 빼고 보여 줍니다: {0}"
