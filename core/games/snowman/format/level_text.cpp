#include "core/base/text.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/board/grid_json.hpp"
#include "core/games/snowman/format/position.hpp"

namespace gadgetry::snowman {

namespace {

constexpr int textSizes = 3;
constexpr std::string_view cellSymbols = "#xX.'pqPQ1234567";

struct TextRow {
    std::string_view text;
    Location where;
};

/// Lines before the first row are a title, unless they begin as a row does.
std::vector<TextRow> rowsOf(std::string_view text, Warnings& warnings) {
    std::vector<TextRow> rows;
    for (LineReader lines(text); lines.next();) {
        const std::string_view row = trimmed(lines.line());
        const std::size_t stray = row.find_first_not_of(cellSymbols);
        const bool isRow = stray == std::string_view::npos && (!rows.empty() || !integerOf(row));
        const bool isBrokenRow = !rows.empty() || row.starts_with("##") || row.starts_with("x#") ||
                                 row.starts_with("xx");
        if (isRow) {
            rows.push_back({row, lines.where()});
        } else if (isBrokenRow) {
            refuse(msg("snowman",
                       "Column %1 holds no cell. A level is written with # x . ' p q and the "
                       "digits 1 to 7.")
                       .arg(static_cast<int>(stray) + 1),
                   lines.where());
        } else {
            warnings.push_back({msg("snowman", "This line is no row of a level, and was skipped."),
                                lines.where()});
        }
    }
    return rows;
}

void readSymbol(char symbol, Cell cell, const Location& where, Board& board) {
    if (symbol == '#' || symbol == 'x') {
        return;
    }
    board.setGround(cell, 1, symbol == '.' || symbol == 'p' ? snow : grass);
    if (symbol == 'p' || symbol == 'q') {
        if (board.find(playerPiece)) {
            refuse(msg("snowman", "This is a second player."), where);
        }
        board.setStack(ElementId::of(cell), {{playerPiece}});
    } else if (symbol >= '1' && symbol <= '7') {
        board.setStack(ElementId::of(cell), stackOf(static_cast<Pile>(symbol - '0')));
    }
}

char symbolAt(const Board& board, Cell cell) {
    const Stack& stack = board.stack(ElementId::of(cell));
    const bool snowy = board.ground(cell) == snow;
    if (board.ground(cell) == wall) {
        return '#';
    }
    if (stack.empty()) {
        return snowy ? '.' : '\'';
    }
    if (pileOf(stack) == 0) {
        return snowy ? 'p' : 'q';
    }
    if (snowy) {
        refuse(msg("snowman", "This format has no snow under a ball, as at (%1, %2).")
                   .arg(cell.x)
                   .arg(cell.y));
    }
    return static_cast<char>('0' + pileOf(stack));
}

}  // namespace

Board readLevelText(std::string_view text, Warnings& warnings) {
    const std::vector<TextRow> rows = rowsOf(text, warnings);
    if (rows.empty()) {
        refuse(msg("snowman", "The file holds no row of a Snowman level."));
    }
    const Extent extent{countOf(rows.front().text), countOf(rows)};
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        refuse(*reason);
    }
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    setSizes(board, textSizes);
    for (int y = 0; y < extent.height; ++y) {
        // With ragged rows nobody can tell whether leading blanks were meant as cells.
        if (countOf(rows[y].text) != extent.width) {
            refuse(msg("snowman",
                       "This row has %1 cells and the first has %2. Fill the outside with x.")
                       .arg(countOf(rows[y].text))
                       .arg(extent.width),
                   rows[y].where);
        }
        const std::string symbols = lowered(rows[y].text);
        for (int x = 0; x < extent.width; ++x) {
            readSymbol(symbols[x], {x, y}, rows[y].where, board);
        }
    }
    if (!board.find(playerPiece)) {
        refuse(msg("snowman", "The level has no player: p on snow or q on grass."));
    }
    return board;
}

std::string writeLevelText(const Board& board, Warnings& warnings) {
    const Physics physics = Physics::of(board);
    if (physics.sizes != textSizes || physics.mixed) {
        refuse(msg("snowman",
                   "This format holds only Snowman levels with k = 3 and snowmen of one height."));
    }
    for (const Diagnostic& problem : validateLevel(board)) {
        if (problem.severity == Severity::Error) {
            refuse(problem.text);
        }
    }
    // Other programs expect a closed rectangle.
    bool open = false;
    for (const Cell cell : outlineCells({{}, board.extent()})) {
        open = open || board.ground(cell) != wall;
    }
    if (open) {
        warnings.push_back(
            {msg("snowman", "A wall was added round the level, as this format demands.")});
    }
    const int margin = open ? 1 : 0;
    std::string text;
    for (int y = -margin; y < board.extent().height + margin; ++y) {
        for (int x = -margin; x < board.extent().width + margin; ++x) {
            text += symbolAt(board, {x, y});
        }
        text += '\n';
    }
    return text;
}

}  // namespace gadgetry::snowman
