"""The shortest sound files that a club could write."""


def puzzle(id="aces", more=""):
    return (
        f"id: {id}\ntitle: The {id}\nkind: play\ngoal: open\n{more}position:\n  hand: A A A 9 6\n"
    )


def rulebook(id="ours", base="classic", more=""):
    return f"id: {id}\nname: The {id}\nextends: {base}\n{more}"


def lesson(hand="A A A 9 6"):
    step = f"do: {{kind: play, goal: open, position: {{hand: {hand}}}}}"
    return f"id: first\ntitle: First\nsteps:\n  - {step}\n"
