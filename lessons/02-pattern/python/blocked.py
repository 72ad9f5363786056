n = int(input())
grid = [input() for _ in range(n)]
flag_a = [False] * n
flag_b = [False] * (2 * n - 1)
flag_c = [False] * (2 * n - 1)


def search(i: int) -> int:
    if i == n:
        return 1
    count = 0
    for j in range(n):
        b, c = i + j, i - j + (n - 1)
        if grid[j][i] == "#" or flag_a[j] or flag_b[b] or flag_c[c]:
            continue
        flag_a[j] = flag_b[b] = flag_c[c] = True
        count += search(i + 1)
        flag_a[j] = flag_b[b] = flag_c[c] = False
    return count


print(search(0))
