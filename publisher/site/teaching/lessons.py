from publisher.diagram.shapes import Diagram
from publisher.engine.board import Board

SHOWPIECE = Diagram(Board(((1, 1, 2), (2, 3, 1), (3, 2, 2))), [(0, 0), (2, 2)])
