from collections.abc import Callable


# show
def reminder(stamp: int) -> Callable[[], None]:
    return lambda: print("retry without the", stamp)


first = reminder(5)
second = reminder(4)
second()
first()
