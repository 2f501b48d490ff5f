#include "core/frameworks/tiles/legend.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/board/grid_json.hpp"
#include "core/frameworks/tiles/physics.hpp"

namespace gadgetry::tiles {
namespace {

constexpr std::size_t largestCrowd = 2000;

/// In a hex level's rows, neighbours in a row are two characters apart, and the rows interlock.
int columnOf(Cell hex) {
    return 2 * hex.x + hex.y;
}

std::array<const char*, 2> axesOf(const Board& board) {
    return board.kind() == BoardKind::Hex ? std::array{"q", "r"} : std::array{"x", "y"};
}

void putSymbol(Board& board, Cell cell, const Legend::Symbol& symbol) {
    if (board.kind() == BoardKind::Grid) {
        board.setGround(cell, 1, symbol.ground);
    }
    if (symbol.piece) {
        board.setStack(ElementId::of(cell), {*symbol.piece});
    }
}

const Legend::Symbol& readSymbol(const JsonView& row, char letter, const Legend& legend) {
    const Legend::Symbol* symbol = legend.find(letter);
    if (symbol == nullptr) {
        std::string letters;
        for (const Legend::Symbol& known : legend.symbols) {
            letters += {' ', known.letter};
        }
        row.reject(msg("tiles", "A row holds only these characters:%1").arg(letters));
    }
    return *symbol;
}

void readGridRows(const JsonView& rows, const Legend& legend, Board& board) {
    const std::vector<JsonView> list = rows.list(1, limits::boardSide);
    std::vector<std::string> texts;
    Extent extent{1, countOf(list)};
    for (const JsonView& row : list) {
        texts.push_back(lowered(row.text()));
        texts.back().erase(texts.back().find_last_not_of(" \t\r") + 1);
        extent.width = std::max(extent.width, countOf(texts.back()));
    }
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        rows.reject(*reason);
    }
    board.setExtent(extent);
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < countOf(texts[y]); ++x) {
            putSymbol(board, {x, y}, readSymbol(list[y], texts[y][x], legend));
        }
    }
}

void readHexRows(const JsonView& position, const Legend& legend, Board& board) {
    constexpr int farthest = 2 * limits::boardSide;
    const std::vector<JsonView> pair =
        position.find("corner") ? position.at("corner").list(2, 2) : std::vector<JsonView>();
    const Cell corner = pair.empty() ? Cell()
                                     : Cell{pair[0].integer(-farthest, farthest),
                                            pair[1].integer(-farthest, farthest)};
    int y = corner.y;
    for (const JsonView& row : position.listAt("rows")) {
        int column = columnOf(corner);
        for (const char letter : lowered(row.text())) {
            const Cell cell{(column++ - y) / 2, y};
            if (trimmed({&letter, 1}).empty() || !readSymbol(row, letter, legend).piece) {
                continue;
            }
            if (columnOf(cell) != column - 1) {
                row.reject(msg("tiles",
                               "A hex of this row lies between two places. Neighbours in a row are "
                               "two characters apart, and each row is shifted by one."));
            }
            if (std::max(std::abs(cell.x), std::abs(cell.y)) > limits::boardSide) {
                row.reject(
                    msg("tiles", "This row reaches past the limit of %1.").arg(limits::boardSide));
            }
            putSymbol(board, cell, readSymbol(row, letter, legend));
        }
        ++y;
    }
}

Piece readPiece(const JsonView& entry, const Palette& palette, const Legend& legend) {
    std::vector<std::string_view> names(legend.things.size());
    std::ranges::transform(legend.things, names.begin(), &Legend::Thing::name);
    Piece piece{PieceKind(entry.at("kind").choice(names))};
    if (const std::optional<JsonView> variant = entry.find("variant")) {
        piece.variant = variant->integer(0, legend.things[piece.kind.value].variants - 1);
    }
    if (palette[piece.kind].linkTarget) {
        piece.name = entry.at("id").name();
    }
    for (LinkKind kind; palette[piece.kind].linkSource && kind.value < countOf(legend.links);
         ++kind.value) {
        for (const JsonView& target : entry.listAt(legend.links[kind.value])) {
            piece.links.push_back({kind, target.name()});
        }
    }
    const std::optional<JsonView> colour = entry.find("colour");
    if (colour && (palette[piece.kind].linkSource || palette[piece.kind].linkTarget)) {
        piece.tint = Tint(colour->integer(0, limits::variables));
    }
    return piece;
}

Json pieceJson(const Board& board, Cell cell, const Piece& piece, const Legend& legend) {
    Json entry = {{axesOf(board)[0], cell.x},
                  {axesOf(board)[1], cell.y},
                  {"kind", legend.things[piece.kind.value].name}};
    if (piece.variant != 0) {
        entry["variant"] = piece.variant;
    }
    if (!piece.name.empty()) {
        entry["id"] = piece.name;
    }
    for (const Link& link : piece.links) {
        entry[std::string(legend.links[link.kind.value])].push_back(link.target);
    }
    if (piece.tint) {
        entry["colour"] = piece.tint->value;
    }
    return entry;
}

std::optional<char> letterOf(const Legend& legend, GroundKind ground,
                             const std::optional<Piece>& piece) {
    for (const Legend::Symbol& symbol : legend.symbols) {
        if (symbol.ground == ground && symbol.piece == piece) {
            return symbol.letter;
        }
    }
    return std::nullopt;
}

std::vector<std::string> groundRows(const Board& board, const Legend& legend) {
    std::vector<std::string> rows(board.extent().height);
    for (int y = 0; y < board.extent().height; ++y) {
        for (const std::uint8_t ground : board.groundRow(y)) {
            rows[y] += letterOf(legend, GroundKind(ground), std::nullopt).value_or('#');
        }
    }
    return rows;
}

/// The hex at the start of the first row. Nothing for pieces too scattered to draw in rows.
std::optional<Cell> hexCorner(const Board& board) {
    if (board.stacks().empty()) {
        return std::nullopt;
    }
    const int top = board.stacks().begin()->first.cell().y;
    const int bottom = board.stacks().rbegin()->first.cell().y;
    int left = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    for (const auto& [element, stack] : board.stacks()) {
        left = std::min(left, columnOf(element.cell()));
        right = std::max(right, columnOf(element.cell()));
    }
    if (Extent{right - left + 2, bottom - top + 1}.cells() > limits::boardCells) {
        return std::nullopt;
    }
    return Cell{(left - top - ((left - top) & 1)) / 2, top};
}

}  // namespace

const Legend::Symbol* Legend::find(char letter) const {
    const auto found = std::ranges::find(symbols, letter, &Symbol::letter);
    return found == symbols.end() ? nullptr : &*found;
}

Board Legend::draw(BoardKind kind, const std::vector<std::string>& rows) const {
    Board board(kind);
    if (kind == BoardKind::Grid) {
        board.setExtent({countOf(rows.front()), countOf(rows)});
    }
    for (int y = 0; y < countOf(rows); ++y) {
        for (int x = 0; x < countOf(rows[y]); ++x) {
            putSymbol(board, {x, y}, *find(rows[y][x]));
        }
    }
    return board;
}

std::vector<std::string> randomRows(Random& random, Extent extent, std::string_view bag,
                                    std::string_view singles) {
    std::vector<std::string> rows(extent.height);
    for (std::string& row : rows) {
        while (countOf(row) < extent.width) {
            row += bag[random.below(countOf(bag))];
        }
    }
    std::vector<Cell> free = boxCells({{}, extent});
    for (const char letter : singles) {
        const auto cell = free.begin() + random.below(countOf(free));
        rows[cell->y][cell->x] = letter;
        free.erase(cell);
    }
    return rows;
}

Board readLevel(const JsonView& position, BoardKind kind, const Palette& palette,
                const Legend& legend) {
    Board board(kind);
    if (kind == BoardKind::Hex) {
        readHexRows(position, legend, board);
    } else {
        readGridRows(position.at("rows"), legend, board);
    }
    BoardEdit edit(board);
    for (const JsonView& entry : position.listAt("things")) {
        const ElementId element =
            readCell(entry.at(axesOf(board)[0]), entry.at(axesOf(board)[1]), board);
        const std::size_t before = board.stack(element).size();
        Piece piece = readPiece(entry, palette, legend);
        if (legend.things[piece.kind.value].crowds && before < largestCrowd) {
            joinCrowd(edit, palette, element, std::move(piece));
        } else if (before < largestCrowd) {
            edit.put(palette, element, std::move(piece));
        }
        if (board.stack(element).size() == before) {
            entry.reject(msg("maze", "The cell (%1, %2) already holds a thing.")
                             .arg(element.cell().x)
                             .arg(element.cell().y));
        }
    }
    for (const SettingEntry& setting : palette.settings) {
        const std::optional<JsonView> value = position.find(setting.key);
        if (value && value->integer(setting.least, setting.most) != setting.least) {
            board.setSetting(setting.key, value->integer(setting.least, setting.most));
        }
    }
    return board;
}

void writeLevel(const Board& board, const Palette& palette, const Legend& legend, Json& position) {
    const bool isHex = board.kind() == BoardKind::Hex;
    const std::optional<Cell> corner = isHex ? hexCorner(board) : Cell();
    std::vector<std::string> rows = groundRows(board, legend);
    Json things = Json::array();
    for (const auto& [element, stack] : board.stacks()) {
        const Cell cell = element.cell();
        const std::optional<char> letter = letterOf(legend, board.ground(cell), stack.front());
        const bool inRow = corner && letter;
        if (corner && letter) {
            const Cell place{isHex ? columnOf(cell) - columnOf(*corner) : cell.x,
                             cell.y - corner->y};
            rows.resize(std::max(countOf(rows), place.y + 1));
            rows[place.y].resize(std::max(countOf(rows[place.y]), place.x + 1), ' ');
            rows[place.y][place.x] = *letter;
        }
        for (std::size_t level = inRow ? 1 : 0; level < stack.size(); ++level) {
            things.push_back(pieceJson(board, cell, stack[level], legend));
        }
    }
    if (isHex && corner) {
        position["corner"] = {corner->x, corner->y};
    }
    position["rows"] = rows;
    if (!things.empty()) {
        position["things"] = std::move(things);
    }
    for (const SettingEntry& setting : palette.settings) {
        if (const std::optional<int> value = board.setting(setting.key)) {
            position[setting.key] = *value;
        }
    }
}

}  // namespace gadgetry::tiles
