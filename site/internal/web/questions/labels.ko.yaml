question.title: 질문
question.several: 맞는 것을 모두 고르세요.
question.check: 확인
question.reveal: "{0}: 맞는지 보기"
question.right-choice: 맞습니다.
question.wrong-choice: 아닙니다.
question.explanation: 해설
question.answer: 정답
question.choose: 먼저 답을 고르세요.
question.right: 정답입니다!
question.wrong: 아직 아닙니다. 이유를 읽고 다시 골라 보세요.
question.incomplete: 고른 것은 맞지만, 맞는 것이 더 있습니다.
question.again: 다시 풀기
question.unsaved: 이 브라우저에 답을 저장하지 못했습니다.
predict.title: 먼저 예측해 보세요
predict.yours: 내 예측
predict.skip: 건너뛰기
predict.type-something: 예측한 값을 입력하거나 건너뛰세요.
predict.type-number: 수 하나를 숫자로만 입력하거나 건너뛰세요.
predict.type-boolean: true 또는 false를 입력하거나 건너뛰세요.
predict.held: 예측을 확인하거나 건너뛰면 여기에 글이 이어집니다.
predict.right: "맞혔습니다! 정답: {0}"
predict.wrong: "예측과 다릅니다. 내 예측: {1} · 정답: {0}"
predict.skipped: "정답: {0}"
