"""Where a derived reading comes from: the rule of 45, leftovers, and equal cells."""

from ninefold._explaining.general.readings import Reading
from ninefold._explaining.general.records import terms_of
from ninefold._explaining.general.wording.arithmetic import equation
from ninefold._explaining.general.wording.basics import clues_between
from ninefold._explaining.general.wording.phrases import Phrases, capital, number
from ninefold._explaining.general.wording.scene import Draft
from ninefold._program.rules import Total


def _swap(rule: Total, area: set[int], words: Phrases) -> str:
    """The cells that it takes out of an area's total, and what it puts in their place."""
    terms = terms_of(rule)
    inside = [cell for cell in terms if cell in area and terms[cell] > 0]
    plus = [words.names[cell] for cell in terms if terms[cell] < 0] + [str(rule.total)] * (rule.total != 0)
    minus = [words.names[cell] for cell in terms if terms[cell] > 0 and cell not in inside]
    if not inside or not plus:
        return equation(terms, rule.total, words.names)
    taken, given = " + ".join(words.names[cell] for cell in inside), " − ".join([" + ".join(plus), *minus])
    return f"{taken} can be replaced with {given}"


def say_total(draft: Draft, reading: Reading, rule: Total) -> None:
    words, terms, houses = draft.scene.words, terms_of(rule), draft.scene.words.houses(reading.groups)
    each, count = sum(words.board.digits), len(reading.groups)
    draft.say(
        capital(
            f"{houses} adds to {each}."
            if count == 1
            else f"{houses} add to {count} × {each} = {count * each}."
        )
    )
    in_order = sorted(reading.parts, key=lambda part: min(part.cells))
    parts = {part.rule: part.clues[0] for part in in_order if isinstance(part.rule, Total)}
    result = equation(terms, rule.total, words.names)
    if any(min(part.weights) < 0 for part in parts) or max(map(abs, rule.weights)) > 1:
        area = {cell for house in reading.groups for cell in house.cells}
        for part, clue in parts.items():
            draft.say(f"By {words.title(clue)}, {_swap(part, area, words)}.")
        draft.say(f"The total of {houses} then reads {result}.")
        return
    totals = [part.total for part in parts]
    many, added = len(parts) > 1, f"{' + '.join(map(str, totals))} = " * (len(parts) > 1) + str(sum(totals))
    clues = f"{capital(words.titles(dict.fromkeys(parts.values())))} {'add' if many else 'adds'} to {added}."
    innies, outies = ([cell for cell in terms if sign * terms[cell] > 0] for sign in (1, -1))
    cover, stick = ("They cover", "stick") if many else ("It covers", "sticks")
    covered = f"{cover} {houses}" + (f" except for {words.cells(innies)}" * bool(innies))
    sticking = f", and {stick} out at {words.cells(outies)}" * bool(outies)
    if innies and outies:
        more = "more" if rule.total > 0 else "less"
        gap = f"{abs(rule.total)} {more} than" if rule.total else "as much as"
        outcome = f"So what is left out is {gap} what sticks out: {result}."
    else:
        larger, smaller = (count * each, sum(totals)) if innies else (sum(totals), count * each)
        outcome = f"So {result.partition(' = ')[0]} = {larger} − {smaller} = {larger - smaller}."
    draft.say(f"{clues} {covered}{sticking}. {outcome}")


def say_leftovers(draft: Draft, reading: Reading) -> None:
    words, half, count = draft.scene.words, len(reading.cells) // 2, len(reading.groups) // 2
    lines, regions = words.houses(reading.groups[:count]), words.houses(reading.groups[count:])
    draft.groups = inside, outside = reading.cells[:half], reading.cells[half:]
    times = "twice" if count == 2 else f"{number(count)} times"
    same = "holds the same digit" if half == 1 else "hold the same digits"
    draft.say(
        f"{capital(lines)} hold each digit {times}, and so do {regions}. They cover the same cells, but for"
        f" {words.cells(inside)} in the {lines.partition(' ')[0]} and {words.cells(outside)} in the regions."
        f" So {words.cells(inside)} {same} as {words.cells(outside)}."
    )


def say_twins(draft: Draft, reading: Reading) -> None:
    words, sight, (house,) = draft.scene.words, draft.scene.layout.sight, reading.groups
    lookers, spot = reading.parts[0].cells if reading.parts else reading.cells[:1], reading.cells[1]
    seers = {cell: each for each in lookers for cell in house.cells if sight[each] >> cell & 1}
    counting = clues_between(draft, seers.items())
    if reading.parts:
        draft.say(f"Because of {words.title(reading.clues[0])}, {words.cells(lookers)} are equal.")
    who = "Between them they see" if reading.parts else f"The digit in {words.names[lookers[0]]} sees"
    draft.say(
        f"{who} every cell of {words.house(house)} but {words.names[spot]}.{counting} That digit must be"
        f" somewhere in {words.house(house)}, so {words.cells(reading.cells)} are equal."
    )
