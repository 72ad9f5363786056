items = [1, 2, 3]
path: list[int] = []
used = [False] * len(items)


def search(i: int) -> None:
    if i == len(items):
        record()
        return
    for j, x in enumerate(items):
        if used[j]:  # check
            continue
        used[j] = True  # choose
        path.append(x)
        search(i + 1)  # explore
        path.pop()  # undo
        used[j] = False


# show
found: list[list[int]] = []


def record() -> None:
    found.append(path)


search(0)
print(found)
