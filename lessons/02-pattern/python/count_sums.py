def count_sums(xs: list[int], goal: int) -> int:
    def search(i: int, total: int) -> int:
        if i == len(xs):
            return 1 if total == goal else 0
        take = search(i + 1, total + xs[i])
        skip = search(i + 1, total)
        return take + skip

    count = search(0, 0)
    return count - 1 if goal == 0 else count


print(count_sums([2, -2, 0], 0))
