def arrangements(items: list[int], k: int) -> list[list[int]]:
    path: list[int] = []
    found: list[list[int]] = []
    used = [False] * len(items)

    def search(i: int) -> None:
        if i == k:
            found.append(path.copy())
            return
        for j, x in enumerate(items):
            if used[j]:
                continue
            used[j] = True
            path.append(x)
            search(i + 1)
            path.pop()
            used[j] = False

    search(0)
    return found


print(arrangements([1, 2, 3], 2))
