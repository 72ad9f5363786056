n = 8
pos = [0] * n


def put() -> None:
    print(pos)


pos = [3, 1, 4, 1, 5, 0, 2, 6]
put()
