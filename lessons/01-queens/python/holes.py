n = 8
flag_a = [False] * n
flag_b = [False] * 15
flag_c = [False] * 15


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# show
def fill(rows: list[str], i: int) -> int:
    if i == len(rows):
        return 1
    total = 0
    for j, row in enumerate(rows):
        b, c = i + j, i - j + 7
        free = not (flag_a[j] or flag_b[b] or flag_c[c])
        if free and row[i] != "#":
            mark(j, b, c, True)
            total += fill(rows, i + 1)
            mark(j, b, c, False)
    return total


def count_ways(rows: list[str]) -> int:
    return fill(rows, 0)


print(count_ways([".#..", "....", "....", "...."]))
