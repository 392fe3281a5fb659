"""How a judge's seat rules, and which calibration it has."""

from collections.abc import Mapping

from mootcourt.agents.calibration import WEIGHED, Calibration, Weighing, load_calibration, shipped_calibrations
from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.players.client import Seat
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import SeatingKeys


def judging_of(keys: SeatingKeys, model: str, hears_cases: bool) -> str | None:
    """None where the judge rules in its provider's own way, so that naming that way changes no trial's id."""
    provider = provider_of(model)
    if keys.judging == "scored" and not provider.logprobs:
        raise InputError(f"judging=scored needs log probabilities, and {model} gives none. Use judging=written.")
    if provider.kind == "human" and keys.judging == WEIGHED:
        return None
    fits = [load_calibration(keys.calibration)] if keys.calibration else shipped_calibrations() if hears_cases else ()
    is_fitted_to_weigh = any((fit.model, fit.judging) == (model, WEIGHED) for fit in fits)
    asked = keys.judging or (WEIGHED if is_fitted_to_weigh else None)
    return None if asked == ("scored" if provider.scores else "written") else asked


def calibration_of(keys: SeatingKeys, seat: Seat, templates: Mapping[str, str]) -> Calibration | Weighing | None:
    file, model, judging = keys.calibration, seat.endpoint.model, WEIGHED if seat.weighs else "scored"
    for fit in [load_calibration(file)] if file else shipped_calibrations():
        if (fit.model, fit.judging) == (model, judging) and fit.prompt == fit.prompt_name(templates):
            return fit
    if file and fit.model != model:
        raise InputError(f"{file} was made for another judge. Add judge={fit.model}, or calibrate again.")
    if file and fit.judging != judging:
        raise InputError(f"{file} was made for judging={fit.judging}. Use that, or calibrate again.")
    if file:
        raise InputError(f"{file} was made for other prompts. Calibrate again.")
    return None
