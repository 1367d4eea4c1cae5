"""Ready-made scenes, to run as they are or to learn the notation from."""

from pyrules.core.game import Sample
from pyrules.systems.relics.challenges import Event, LoneChallenge
from pyrules.systems.relics.notation import read_notation
from pyrules.systems.relics.readings import Test


def _sample(name: str, kind: str, notes: str, text: str) -> Sample:
    def make() -> Event | Test:
        read = read_notation(text)
        if kind == "challenge" and isinstance(read, Event):
            return LoneChallenge(read.challenges)
        return read

    return Sample(name, kind, notes, make)


SAMPLES = (
    _sample(
        "Ahead of the glass storm",
        "challenge",
        "A wall of ground glass is crossing the flats, and the only shelter is an hour away.",
        """Glass storm: Major Stallion 5
        • Blinding grit: -1 / 2d on the Cohort turn
        • Flying shards (Doom): Each Doom spent adds 1 Stress.
        • No tracks: Nobody can follow the Cohort afterwards.""",
    ),
    _sample(
        "Toll at the dry lock",
        "event",
        "Toll keepers hold the old canal gate while their winch drops it, notch by notch.",
        """Toll keepers: Minor Venger 4
        • High ground: +1 / 2d on the Challenge turn
        Falling gate: Major Scav 2""",
    ),
    _sample(
        "The vault that wakes",
        "event",
        "A finale in three steps. Each starts when the one before it is resolved.",
        """Sentry lamps: Common Phantom 3
        Singing lock: Minor Scav 4
        • Triggered by: Sentry lamps
        • Shifting tune: -2 / 1d on the Cohort turn
        Vault warden: Extreme Venger 5
        • Triggered by: Singing lock
        • Stone fists: +1 / 2d on the Challenge turn""",
    ),
    _sample(
        "Read the wreck",
        "test",
        "A caravan lies on its side, and its crew is gone.",
        """Test Scav 5
        • 1-2: The axle was sawn through.
        • 3-4: The crew also walked off north, unhurt.
        • 5+: They also took one crate, and its label is here.""",
    ),
    _sample(
        "Bluff the quartermaster",
        "test",
        "The papers are forged, and the ink is still wet.",
        """Test Sparrow 4
        • Target: 3
        • Each unresolved die: 1 Stress
        Escalates to Depot guards: Minor Venger 4""",
    ),
    _sample(
        "Cells from the sinking barge",
        "test",
        "One PC has time for one dive.",
        """Test Phantom 4
        • Rolled by: one PC
        • Each success: a power cell saved""",
    ),
    _sample(
        "Does the rope hold?",
        "test",
        "Nobody's skill comes into it.",
        """Test Basic 3
        • Target: 1""",
    ),
)
