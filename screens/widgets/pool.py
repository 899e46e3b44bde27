"""A container of like widgets, which are updated in place as what they show comes and goes."""

from collections.abc import Callable, Hashable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from screens.widgets.drawing import Drawing, Steady

T = TypeVar("T")


class Pool(Steady, Generic[T]):
    """Textual's layouts cannot size a cell by the words in it, so a subclass gives the places."""

    member: ClassVar[type[Drawing[T]]]

    def __init__(self) -> None:
        super().__init__()
        self.subjects: Sequence[T] = ()
        self._members: list[Drawing[T]] = []

    @property
    def layout(self) -> Layout:
        return ByPlaces(lambda room: self.places(room.width))

    def places(self, width: int) -> Sequence[Region]:
        """One for each subject. They may depend on the window, but not on this widget's height."""
        raise NotImplementedError

    def shape(self, subject: T) -> Hashable:
        """All that the places depend on."""
        raise NotImplementedError

    def show(self, subjects: Sequence[T]) -> None:
        before, self.subjects = self.subjects, subjects
        if more := [self.member() for _ in subjects[len(self._members) :]]:
            self._members += more
            self.mount_all(more)
        for index, member in enumerate(self._members):
            member.show(subjects[index] if index < len(subjects) else None)
        if list(map(self.shape, before)) != list(map(self.shape, subjects)):
            self._members[0].refresh(layout=True)  # Its own would keep the old places.

    def render(self) -> str:
        return ""  # With no members yet, Textual would write the class's name.

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((place.bottom for place in self.places(width)), default=0)


class ByPlaces(Layout):
    """Puts each child where a function says. Later ones lie on top, and any left over is hidden."""

    name = "places"

    def __init__(self, places: Callable[[Size], Sequence[Region]]) -> None:
        self._places = places

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        pairs = zip(self._places(size), children, strict=False)
        return [WidgetPlacement(place, NULL_OFFSET, NULL_SPACING, child) for place, child in pairs]
