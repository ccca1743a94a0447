"""What the user said about the file. An option always overrides a guess."""

from dataclasses import dataclass, field

from gbe.errors import GbeError


@dataclass(frozen=True)
class Options:
    scale: tuple[float, float] | None = None
    missing: list[str] = field(default_factory=list)
    user: str | None = None
    item: str | None = None
    rating: str | None = None
    time: str | None = None
    ignore: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    layout: str | None = None
    header: bool | None = None
    items_in_rows: bool | None = None
    sheet: str | None = None
    encoding: str = "utf-8"
    implicit: bool = False
    words: dict[str, float] = field(default_factory=dict)
    ignore_case: bool | None = None

    def __post_init__(self) -> None:
        if self.scale and not -1e12 < self.scale[0] < self.scale[1] < 1e12:
            raise GbeError(
                f"--scale is {self.scale[0]:g} {self.scale[1]:g}.",
                "Give the lowest rating and then the highest, as in --scale 1 5.",
            )
