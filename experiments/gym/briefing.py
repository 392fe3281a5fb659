"""What a policy that chooses traits knows of a match, as numbers."""

import numpy as np
from gymnasium import spaces

from mootcourt.agents.policies.features import DIMENSIONS, CaseFeatures
from mootcourt.experiments.gym.host import Host
from mootcourt.experiments.learning.briefs import Match, brief_of, text_for


class Briefing:
    def __init__(self, host: Host) -> None:
        self._study, self._side = study, side = host.study, host.side
        self._features = CaseFeatures.fit([text_for(study, side, case) for case in study.cases])
        opposing = {trait.name for team in study.opponents(side) for trait in team}
        self.traits = sorted(host.opponent.setting.traits if host.opponent else opposing)
        """Those that the opponent may have."""
        case, opponent = spaces.Box(-2, 2, (DIMENSIONS,)), spaces.MultiBinary(max(len(self.traits), 1))
        self.space = spaces.Dict({"case": case, "opponent": opponent})

    def observe(self, match: Match) -> dict[str, np.ndarray]:
        brief = brief_of(self._study, self._side, match)
        opponent = np.array([trait in brief.opponent for trait in self.traits or [""]], np.int8)
        return {"case": self._features(brief.case).astype(np.float32), "opponent": opponent}

    def in_words(self, match: Match) -> dict[str, str]:
        brief = brief_of(self._study, self._side, match)
        return {"case_id": match.case.id, "case": brief.case, "opponent": "+".join(brief.opponent)}
