"""Quick ways to copy and change immutable values."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")

_blank, _set = object.__new__, object.__setattr__

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:

    def evolve(value, /, **changes):
        """`dataclasses.replace` at a tenth of the cost. Only mypy checks the field names."""
        copy = _blank(type(value))
        _set(copy, "__dict__", value.__dict__ | changes)
        return copy


def projection(shared: Any, target: type[T]) -> Callable[..., T]:
    """A function that makes a `target` from a value's `shared` fields and the rest as keywords.

    It is how a state becomes a view: only what `shared` declares is carried over.
    """
    names = [field.name for field in fields(shared)]
    read = itemgetter(*names)

    def project(source: Any, /, **rest: Any) -> T:
        made = _blank(target)
        contents = made.__dict__
        contents.update(zip(names, read(source.__dict__)))  # noqa: B905 (strict is slower)
        contents.update(rest)
        return made

    return project


def only(kind: type[T], things: Iterable[object]) -> list[T]:
    """The actions or the events of exactly that class."""
    return [thing for thing in things if type(thing) is kind]


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], *removed: T) -> tuple[T, ...]:
    """`items` less one copy of each of `removed`."""
    rest = list(items)
    for item in removed:
        rest.remove(item)
    return tuple(rest)


__all__ = ["evolve", "only", "projection", "replaced", "without"]
