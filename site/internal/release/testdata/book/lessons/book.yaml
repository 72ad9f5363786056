title: {ko: 작은 책, en: A Small Book}
description: {ko: 처음 나온 판으로 썼습니다., en: Written with the first release.}
languages: [ko, en]
url: https://example.org/course/
cover: pictures/board
