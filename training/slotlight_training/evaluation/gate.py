"""`--fail-under`: the floors that a model must reach."""

from collections.abc import Sequence

from slotlight.errors import SlotlightError

MEASURES = ("sentence", "frame", "intent", "slot_f1", "implied", "accepted", "oos_recall")
_FORMS = "write 85, frame=80 or, with --baseline, sentence=baseline-1; the measures are " + ", ".join(MEASURES)


class Floor:
    """`[MEASURE=]PERCENT` or `[MEASURE=]baseline[-POINTS]`. The measure is sentence accuracy unless named."""

    def __init__(self, written: str, *, has_baseline: bool) -> None:
        measure, _, level = written.rpartition("=")
        self.measure, self.is_relative = measure or "sentence", level.startswith("baseline")
        try:
            self.level = float(level.removeprefix("baseline") or (0 if self.is_relative else "nan"))
        except ValueError:
            self.level = float("nan")
        if self.measure not in MEASURES or not abs(self.level) <= 100 or (self.is_relative and not has_baseline):
            raise SlotlightError(f"--fail-under {written} is not a floor.\n  fix: {_FORMS}")
        if not self.is_relative and 0 < self.level <= 1:  # as a fraction, it would let every model through
            raise SlotlightError(f"--fail-under takes a percentage.\n  fix: write {100 * self.level:g}")


def shortfalls(floors: Sequence[Floor], scores: dict[str, float], baseline: dict[str, float]) -> list[str]:
    faults = []
    for floor in floors:
        if floor.measure not in scores or (floor.is_relative and floor.measure not in baseline):
            faults.append(f"{floor.measure} cannot be measured on this data, so it does not reach its floor.")
            continue
        level = round(floor.level + (baseline[floor.measure] if floor.is_relative else 0), 2)
        if scores[floor.measure] < level:
            faults.append(f"{floor.measure} is {scores[floor.measure]}, under the floor of {level}.")
    return faults
