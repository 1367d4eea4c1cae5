"""The book's formulas for a creature of any level, organization and role."""

from typing import Literal, NamedTuple, get_args

Organization = Literal["minion", "horde", "platoon", "elite", "leader", "solo", ""]
Role = Literal[
    "ambusher",
    "artillery",
    "brute",
    "controller",
    "defender",
    "harrier",
    "hexer",
    "mount",
    "support",
    "",
]
ORGANIZATIONS: tuple[Organization, ...] = get_args(Organization)[:-1]
ROLES: tuple[Role, ...] = get_args(Role)[:-1]
STARS = ("leader", "solo")

_EV_HALVES = {"minion": 1, "horde": 1, "elite": 4, "leader": 4, "solo": 12}
_STAMINA_EIGHTHS = {"minion": 1, "horde": 4, "elite": 16, "leader": 16, "solo": 40}
_ROLE_STAMINA = {"artillery": 10, "controller": 10, "hexer": 10, "brute": 30, "defender": 30}
_DAMAGE = {"leader": 1, "elite": 1, "solo": 2}
_TIER_TENTHS = (6, 11, 14)


class Figures(NamedTuple):
    """What the formulas give. A minion's `ev` buys four."""

    ev: int
    stamina: int
    damage: tuple[int, ...]
    """By tier. The first is the free strike; other strikes add `characteristic`."""
    characteristic: int


def by_formula(
    level: int, organization: Organization = "platoon", role: Role = "", *, is_tough: bool = False
) -> Figures:
    """A creature's figures. With no organization it is a platoon, and with no role middling."""
    is_star = organization in STARS
    base = 10 * level + (30 if is_star else _ROLE_STAMINA.get(role, 20))
    extra = 3 * level + 3 if is_tough and organization != "minion" else 0
    hits_hard = not is_star and role in ("ambusher", "artillery", "brute")
    power = 4 + level + hits_hard + _DAMAGE.get(organization, 0)
    share = 2 if organization in ("minion", "horde") else 1
    return Figures(
        ev=(level + 2) * _EV_HALVES.get(organization, 2),
        stamina=-(-base * _STAMINA_EIGHTHS.get(organization, 8) // 8) + extra,
        damage=tuple(-(-power * tenths // 10) // share for tenths in _TIER_TENTHS),
        characteristic=min(2 + max(level - 1, 0) // 3 + is_star, 5),
    )
