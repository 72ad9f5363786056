def countdown(n: int) -> None:
    if n == 0:
        return
    print("going down:", n)
    countdown(n - 1)
    print("coming back:", n)


countdown(3)
