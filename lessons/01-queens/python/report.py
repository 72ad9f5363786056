n = 8
pos = [0] * n

# show
count = 0
first: list[int] = []


def put() -> None:
    global count, first
    if count == 0:
        first = pos.copy()
    count += 1


def report() -> None:
    print("boards:", count)
    if count > 0:
        print("first: ", first)


# end show

put()
report()
