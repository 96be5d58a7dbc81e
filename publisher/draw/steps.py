"""Pictures of a solve's steps, for the site's lessons and a book's alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from publisher.draw.shapes import Diagram
from publisher.engine.board import Board, Square
from publisher.engine.step import Step


@dataclass(frozen=True)
class PicturedStep:
    """One step, and the position that it is taken in."""

    position: Diagram
    step: Step

    @property
    def before(self) -> Diagram:
        """With the squares to notice lit; or, where a supposition follows, its square boxed."""
        step = self.step
        lit = () if step.chain else step.because
        return replace(self.position, lit=lit, focus=step.keep + step.shade if step.breach else ())

    @property
    def otherwise(self) -> Diagram | None:
        """The rule that the other mark would break, for a step that rests on one."""
        step, position = self.step, self.position
        if not step.breach:
            return None
        shade = [link.square for link in step.chain if link.mark == "shaded"]
        keep = [link.square for link in step.chain if link.mark == "kept"]
        if not step.chain:
            shade += step.keep
        if step.technique == "corner-pair":
            shade.append(step.because[0])
        return replace(
            position,
            shaded=(*position.shaded, *shade),
            circled=(*position.circled, *keep),
            lit=keep if step.chain else step.breach.squares,
            focus=step.keep + step.shade,
            wrong=step.breach.squares,
        )

    @property
    def order(self) -> list[Square]:
        """A chain's squares, to number in the picture `otherwise`. Empty for any other step."""
        return [link.square for link in self.step.chain]

    @property
    def after(self) -> Diagram:
        """The position once the step is taken, with what it settled boxed."""
        step, position = self.step, self.position
        shaded, circled = (*position.shaded, *step.shade), (*position.circled, *step.keep)
        return Diagram(position.board, shaded, circled, lit_by(step), step.shade + step.keep)


def pictured(steps: Iterable[Step], board: Board) -> Iterator[PicturedStep]:
    """A solve from the empty board, each step in the position that the last one left."""
    position = Diagram(board)
    for step in steps:
        yield (shown := PicturedStep(position, step))
        position = shown.after


def lit_by(step: Step) -> tuple[Square, ...]:
    # A wall is shaded and so shows no tint. What it would shut in does.
    return step.because + (step.breach.squares if step.breach and not step.chain else ())
