edition.reloaded: 책의 새 판이 나와 페이지를 새로 고쳤습니다. 작성한 내용은 그대로 있습니다.
edition.replaced: 책의 새 판이 나왔습니다. 코드를 고치고 실행하려면 페이지를 새로 고쳐 주세요.
edition.reload: 새로 고침
