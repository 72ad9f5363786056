exercise.solved: (해결함)
exercise.passed: 정답입니다! 검사를 모두 통과했습니다.
exercise.refused: 아직 아닙니다. 다음 경우에 답이 틀립니다.
exercise.failed: 아직 아닙니다. 검사를 끝내지 못했습니다. 이유는 아래에 있습니다.
exercise.mismatch: 검사 코드가 답안을 호출할 수 없습니다. 이름, 매개변수, 반환값은 처음 주어진 대로 두세요.
exercise.other-edits: "(앞에서 고친 셀도 함께 적용됩니다: {0})"
exercise.elsewhere: "평소 쓰는 편집기에서 풀려면 이렇게 합니다:"
