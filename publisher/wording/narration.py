"""A plain sentence for each step, from `wording/steps.yaml`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from publisher.engine.board import Board, Square
from publisher.engine.step import ChainSquare, Step
from publisher.wording.phrases import joined
from publisher.wording.words import Wording


def narrate(board: Board, steps: Iterable[Step], words: Wording) -> tuple[Step, ...]:
    """The same steps, each with its `text`."""
    narrator = Narrator(board, words)
    return tuple(replace(step, text=narrator.text(step)) for step in steps)


class Narrator:
    """Override `place`, `line`, `number` and `sealed` to leave blanks for a script to fill."""

    def __init__(self, board: Board, words: Wording) -> None:
        self.board = board
        self.words = words

    def place(self, square: Square) -> str:
        return self.words("steps.square", row=square[0] + 1, column=square[1] + 1)

    def line(self, first: Square, second: Square) -> str:
        """The row or column that two squares share."""
        if first[0] == second[0]:
            return self.words("steps.row", row=first[0] + 1)
        return self.words("steps.column", column=first[1] + 1)

    def number(self, square: Square) -> str:
        return str(self.board[square])

    def sealed(self, squares: Sequence[Square]) -> int:
        """How many squares would be cut off."""
        return len(squares)

    def text(self, step: Step) -> str:
        if step.chain:
            return self.words.sentences(self._chain(step))
        target, source = (step.keep or step.shade)[0], step.because[0]
        sealed = step.breach.squares if step.breach else ()
        blanks: dict[str, object] = {"number": self.number(source)}
        blanks["count"] = len(step.keep or step.shade)
        match step.technique:
            case "triple":
                blanks |= {"line": self.line(*step.because[:2])}
                blanks |= {"square": self.place(step.because[1])}
            case "pair":
                blanks |= {"line": self.line(*step.because), "copies": self._copies(step.shade)}
            case "copy":
                blanks |= {"copies": self._copies(step.shade)}
            case "neighbour":
                blanks |= {"neighbours": self.words("steps.neighbours", count=len(step.keep))}
            case "last-exit" | "pocket" | "cut":
                blanks |= {"shut": self._named(sealed[0]), "count": self.sealed(sealed)}
        return self._say(step.technique, blanks, target=target, source=source)

    def _chain(self, step: Step) -> Iterable[str]:
        assert step.breach
        supposed, *links = step.chain
        yield self._say(f"what-if.suppose-{supposed.mark}", {}, target=supposed.square)
        for link in links:
            cause = self._cause(link, step.chain)
            blanks = {"number": self.number(cause), "line": self.line(cause, link.square)}
            yield self._say(f"what-if.then-{link.mark}", blanks, target=link.square)
        squares = step.breach.squares
        outcome: dict[str, object] = {"number": self.number(squares[0])}
        if step.breach.rule == "split":
            outcome["count"] = self.sealed(squares)
        else:
            outcome |= {"squares": self.places(squares), "line": self.line(*squares)}
        yield self._say(f"what-if.{step.breach.rule}", outcome, shut=squares[0])
        yield self._say(
            f"what-if.so-{'kept' if step.keep else 'shaded'}", {}, target=supposed.square
        )

    def _cause(self, link: ChainSquare, chain: Sequence[ChainSquare]) -> Square:
        reach = self.board.neighbours if link.mark == "kept" else self.board.copies
        causes = reach(link.square)
        return next(c.square for c in chain if c.mark != link.mark and c.square in causes)

    def _say(self, key: str, blanks: Mapping[str, object], **squares: Square) -> str:
        names = {role: self._named(square) for role, square in squares.items()}
        return self.words(f"steps.{key}", **{**blanks, **names})

    def _named(self, square: Square) -> str:
        return self.words("steps.numbered", number=self.number(square), square=self.place(square))

    def places(self, squares: Sequence[Square]) -> str:
        *most, last = map(self.place, squares)
        if not most:
            return last
        first = joined(most, self.words("steps.separator").join)
        return self.words("steps.two", first=first, second=last)

    def _copies(self, squares: Sequence[Square]) -> str:
        number, places = self.number(squares[0]), self.places(squares)
        return self.words("steps.copies", count=len(squares), number=number, squares=places)


def strength_phrase(words: Wording, size: int, level: str, strength: str) -> str:
    """Such as "tough for a medium 9×9"."""
    name = words(f"common.strengths.{strength}")
    return words(f"common.strength_for.{level}", strength=name, size=words.size(size))
