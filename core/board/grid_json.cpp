#include "core/board/grid_json.hpp"

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/board/hex.hpp"

namespace gadgetry {

std::optional<Message> whyTooLarge(Extent extent) {
    if (std::max(extent.width, extent.height) <= limits::boardSide &&
        extent.cells() <= limits::boardCells) {
        return std::nullopt;
    }
    return msg("grid", "A board of %1 × %2 cells is past the limit of %3 a side or %4 in all.")
        .arg(extent.width)
        .arg(extent.height)
        .arg(limits::boardSide)
        .arg(limits::boardCells);
}

void readRows(const JsonView& rows, std::string_view symbols, const Message& otherSymbol,
              Board& board) {
    const std::vector<JsonView> list = rows.list(1, limits::boardSide);
    std::vector<std::string> texts;
    Extent extent{1, countOf(list)};
    for (const JsonView& row : list) {
        texts.push_back(row.text());
        texts.back().erase(texts.back().find_last_not_of(" \t\r") + 1);
        extent.width = std::max(extent.width, countOf(texts.back()));
        if (texts.back().find_first_not_of(symbols) != std::string::npos) {
            row.reject(otherSymbol);
        }
    }
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        rows.reject(*reason);
    }
    board.setExtent(extent);
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < countOf(texts[y]); ++x) {
            board.setGround({x, y}, 1, GroundKind(static_cast<int>(symbols.find(texts[y][x]))));
        }
    }
}

void writeRows(const Board& board, std::string_view symbols, Json& position) {
    for (int y = 0; y < board.extent().height; ++y) {
        std::string row;
        for (const std::uint8_t ground : board.groundRow(y)) {
            row += symbols[ground];
        }
        position["rows"].push_back(row);
    }
}

ElementId readCell(const JsonView& x, const JsonView& y, const Board& board) {
    if (board.kind() == BoardKind::Hex && board.extent().cells() == 0) {
        return ElementId::of({x.integer(-limits::boardSide, limits::boardSide),
                              y.integer(-limits::boardSide, limits::boardSide)});
    }
    const Cell origin = board.origin();
    const int row = y.integer(origin.y, origin.y + board.extent().height - 1);
    const Run cells = board.kind() == BoardKind::Hex ? hexagonRow(hexagonSide(board.extent()), row)
                                                     : Run{ElementId(), board.extent().width};
    const int first = cells.first.cell().x;
    return ElementId::of({x.integer(first, first + cells.count - 1), row});
}

ElementId readPair(const JsonView& pair, const Board& board) {
    const std::vector<JsonView> both = pair.list(2, 2);
    return readCell(both[0], both[1], board);
}

}  // namespace gadgetry
