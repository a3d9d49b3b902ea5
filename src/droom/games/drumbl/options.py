"""What the host may choose."""

from typing import Annotated, Literal, TypeAlias, get_args

from droom.engine import Options, Refused, option

Mode: TypeAlias = Literal["classic", "race", "knockout"]
HouseRule: TypeAlias = Literal[
    "no_stacking", "draw_until_playable", "must_play", "seven_zero", "jump_in"
]

HOUSE_RULES: tuple[HouseRule, ...] = get_args(HouseRule)
TURN_SECONDS = 30
TARGET_A_SEAT = 100
ONE_ROUND = 1
"""The target that stands for a match of one round."""
_BIG_TABLE_FROM = 6
_BIG_TABLE_HAND = 10
_KNOCKOUT_MARGIN = 3

_HouseSwitch: TypeAlias = Annotated[bool, option(group="house")]


class DrumblOptions(Options, frozen=True):
    mode: Annotated[Mode, option(on_opening=True)] = "classic"
    turn_seconds: Annotated[
        int, option(low=0, high=3600, choices=(15, 30, 60, 0), pace=(15, 60))
    ] = TURN_SECONDS
    target: (
        Annotated[
            int,
            option(
                low=1,
                high=100_000,
                choices=(None, ONE_ROUND, 100, 250, 500),
                only_if={"mode": ["classic", "knockout"]},
            ),
        ]
        | None
    ) = None
    knockout_at: Annotated[
        int,
        option(
            low=4, high=100, choices=(10, 15, 20, 25), group="more", only_if={"mode": ["knockout"]}
        ),
    ] = 15
    no_stacking: _HouseSwitch = False
    draw_until_playable: _HouseSwitch = False
    must_play: _HouseSwitch = False
    seven_zero: _HouseSwitch = False
    jump_in: _HouseSwitch = False
    hand_size: Annotated[int, option(low=1, high=15, choices=(3, 5, 7, 10, 12), group="house")] = 7

    def hand_for(self, seats: int) -> int:
        return min(self.hand_size, _BIG_TABLE_HAND) if seats >= _BIG_TABLE_FROM else self.hand_size

    def target_for(self, seats: int) -> int | None:
        return None if self.mode == "race" else self.target or TARGET_A_SEAT * seats

    def __post_init__(self) -> None:
        lowest = self.hand_size + _KNOCKOUT_MARGIN
        if self.mode == "knockout" and self.knockout_at < lowest:
            raise Refused(
                "knockout_too_low",
                f"With {self.hand_size} cards dealt, knockout_at must be at least {lowest}.",
                hand=self.hand_size,
                lowest=lowest,
            )
