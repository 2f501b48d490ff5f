#include "core/games/hive/format/notation.hpp"

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/games/hive/format/position.hpp"

namespace gadgetry::hive {

namespace {

std::optional<Cell> readCell(std::string_view text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::optional<std::int64_t> q = integerOf(trimmed(text.substr(0, comma)));
    const std::optional<std::int64_t> r =
        integerOf(trimmed(text.substr(std::min(comma + 1, text.size()))));
    const auto isNear = [](std::int64_t value) {
        return value >= -limits::coordinate && value <= limits::coordinate;
    };
    if (!q || !r || !isNear(*q) || !isNear(*r)) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(*q), static_cast<int>(*r)};
}

}  // namespace

HiveMove moveOf(const Table& table, const Play& play) {
    const auto cellOf = [&](Spot spot) {
        return spot == nowhere ? std::nullopt : std::optional(table.cellOf(spot));
    };
    return {cellOf(play.from), cellOf(play.to), {play.placed, variantOf(table.toMove())}};
}

Play playOf(const Table& table, const HiveMove& move) {
    const auto spotOf = [&](std::optional<Cell> cell) {
        return cell ? table.spotOf(*cell) : nowhere;
    };
    return {spotOf(move.from), spotOf(move.to), move.from ? PieceKind() : move.placed.kind};
}

std::string textOf(Cell cell) {
    return std::to_string(cell.x) + "," + std::to_string(cell.y);
}

std::string textOf(const HiveMove& move) {
    if (!move.to) {
        return "pass";
    }
    return (move.from ? textOf(*move.from) + ">" : codeOf(move.placed) + "@") + textOf(*move.to);
}

std::optional<HiveMove> readMove(std::string_view text) {
    const std::size_t sign = text.find_first_of(">@");
    if (sign == std::string_view::npos) {
        return lowered(trimmed(text)) == "pass" ? std::optional(HiveMove()) : std::nullopt;
    }
    const std::optional<Cell> to = readCell(text.substr(sign + 1));
    if (text[sign] == '>') {
        const std::optional<Cell> from = readCell(text.substr(0, sign));
        return from && to ? std::optional(HiveMove{from, to}) : std::nullopt;
    }
    const std::optional<Piece> piece = pieceOfCode(trimmed(text.substr(0, sign)));
    return piece && to ? std::optional(HiveMove{std::nullopt, to, *piece}) : std::nullopt;
}

}  // namespace gadgetry::hive
