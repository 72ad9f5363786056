def cheapest(cost: list[list[int]]) -> int:
    busy = [False] * len(cost)
    low = sum(map(sum, cost)) + 1

    def hire(w: int, spent: int) -> None:
        nonlocal low
        if spent >= low:
            return
        if w == len(cost):
            low = spent
            return
        for j, price in enumerate(cost[w]):
            if not busy[j]:
                busy[j] = True
                hire(w + 1, spent + price)
                busy[j] = False

    hire(0, 0)
    return low


print(cheapest([[1, 2, 9], [2, 8, 9], [7, 6, 3]]))
