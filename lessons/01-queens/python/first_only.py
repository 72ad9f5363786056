n = 8
pos = [0] * n
flag_a = [False] * n
flag_b = [False] * (2 * n - 1)
flag_c = [False] * (2 * n - 1)


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# show
def search(i: int) -> bool:
    if i == n:
        return True
    for j in range(n):
        b, c = i + j, i - j + (n - 1)
        if not (flag_a[j] or flag_b[b] or flag_c[c]):
            pos[i] = j
            mark(j, b, c, True)
            if search(i + 1):
                return True
            mark(j, b, c, False)
    return False


print(search(0))
