"""The legal moves of a record's one hand, worked out from its text and the written rules alone."""


def halves(text):
    return tuple(map(int, text.split()[0].split("-")))


def legal_moves(hand, seat, rules):
    """For a hand that has been led and is not over."""
    held, boneyard = [list(tiles) for tiles in hand["deal"]], list(hand["boneyard"])
    lead, *moves = hand["moves"]
    row, arms = [halves(lead)], {"U": [], "D": []}
    laid = {"{}-{}".format(*sorted(halves(lead), reverse=True))}
    mover = (next(n for n, tiles in enumerate(held) if laid & set(tiles)) + 1) % len(held)
    spinner = row[0] if len(set(row[0])) == 1 else None
    for move in moves:
        if move == "draw":
            held[mover].append(boneyard.pop(0))
            continue
        mover = (mover + 1) % len(held)
        if move != "pass":
            (tile, end), (one, other) = move.split(), halves(move)
            laid.add(tile)
            if end == "L":
                row.insert(0, (one, other) if other == row[0][0] else (other, one))
            elif end == "R":
                row.append((one, other) if one == row[-1][1] else (other, one))
            else:
                arms[end].append(one + other - (arms[end] or spinner)[-1])
            spinner = spinner or ((one, other) if one == other else None)
    assert mover == seat
    ends = {"L": row[0][0], "R": row[-1][1]}
    if rules.spinner and spinner in row[1:-1]:
        ends |= {end: (arm or spinner)[-1] for end, arm in arms.items()}
    lays = [f"{t} {end}" for t in held[seat] if t not in laid for end in ends if ends[end] in halves(t)]
    may_draw = {"until-fit": True, "one": moves[-1:] != ["draw"], "none": False}[rules.drawing]
    return set(lays or ["draw" if may_draw and len(boneyard) > rules.reserve else "pass"])
