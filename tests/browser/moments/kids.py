def moments(dice):
    yield from ()
