#include "core/board/formula_board.hpp"

namespace gadgetry {

Board boardOf(Formula formula) {
    Board board(BoardKind::Formula);
    board.setFormula(std::make_shared<const Formula>(std::move(formula)));
    return board;
}

Assignment assignmentOf(const Board& board) {
    Assignment assignment(board.formula()->variableCount());
    for (const auto& [element, stack] : board.stacks()) {
        if (stack.front().kind == valuePiece) {
            assignment.set(Literal::of(Variable(element.index), stack.front().variant == 1));
        }
    }
    return assignment;
}

}  // namespace gadgetry
