import sys


def solve(n: int) -> list[str]:
    lines: list[str] = []
    path: list[int] = []
    flag_a = [False] * n
    flag_b = [False] * (2 * n - 1)
    flag_c = [False] * (2 * n - 1)

    def record() -> None:
        lines.append(" ".join(str(j + 1) for j in path))

    def search(i: int) -> None:
        if i == n:
            record()
            return
        for j in range(n):
            b, c = i + j, i - j + (n - 1)
            if flag_a[j] or flag_b[b] or flag_c[c]:  # check
                continue
            flag_a[j] = flag_b[b] = flag_c[c] = True  # choose
            path.append(j)
            search(i + 1)  # explore
            path.pop()  # undo
            flag_a[j] = flag_b[b] = flag_c[c] = False

    search(0)
    return lines


def main() -> None:
    cases, *sizes = map(int, sys.stdin.read().split())
    out: list[str] = []
    for n in sizes[:cases]:
        lines = solve(n)
        out += lines
        out.append(str(len(lines)))
    print("\n".join(out))


main()
