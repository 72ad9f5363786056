def brackets(n: int) -> list[str]:
    results: list[str] = []

    def search(text: str, left: int, opened: int) -> None:
        if left == 0 and opened == 0:
            results.append(text)
            return
        if left > 0:
            search(text + "(", left - 1, opened + 1)
        if opened > 0:
            search(text + ")", left, opened - 1)

    search("", n, 0)
    return results


print(brackets(3))
