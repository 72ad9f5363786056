def orders(xs: list[int]) -> list[list[int]]:
    items = sorted(xs)
    path: list[int] = []
    found: list[list[int]] = []
    used = [False] * len(items)

    def search(i: int) -> None:
        if i == len(items):
            found.append(path.copy())
            return
        for j, x in enumerate(items):
            if used[j]:
                continue
            if j > 0 and x == items[j - 1] and not used[j - 1]:
                continue
            used[j] = True
            path.append(x)
            search(i + 1)
            path.pop()
            used[j] = False

    search(0)
    return found


print(orders([1, 2, 1]))
