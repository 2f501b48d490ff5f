#include "core/games/hive/rules/table.hpp"

#include <algorithm>
#include <iomanip>
#include <ranges>
#include <sstream>

#include "core/board/hex.hpp"
#include "core/games/hive/format/position.hpp"

namespace gadgetry::hive {

namespace {

/// Move generation looks this far beyond a piece.
constexpr int reach = 3;

/// Steele's SplitMix64.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

void flipIn(Digest& digest, Cell cell, int what) {
    constexpr std::uint64_t coordinateMask = (1 << 20) - 1;
    const std::uint64_t fact = (static_cast<std::uint64_t>(cell.x) & coordinateMask) |
                               (static_cast<std::uint64_t>(cell.y) & coordinateMask) << 20 |
                               static_cast<std::uint64_t>(what) << 40;
    digest.high ^= scrambled(fact + 0x9e3779b97f4a7c15);
    digest.low ^= scrambled(fact * 0xd1342543de82ef95 + 0x2545f4914f6cdd1d);
}

}  // namespace

std::string Digest::text() const {
    std::ostringstream out;
    out << std::hex << std::setfill('0') << std::setw(16) << high << std::setw(16) << low;
    return out.str();
}

Table::Table(const Board& board, int room)
    : toMove_(board.setting(blackToMove) == 1 ? black : white),
      queenMayOpen_(board.setting(hive::queenMayOpen) == 1) {
    Cell low = board.stacks().empty() ? Cell() : board.stacks().begin()->first.cell();
    Cell high = low;
    for (const auto& [element, stack] : board.stacks()) {
        low.x = std::min(low.x, element.part);
        high = {std::max(high.x, element.part), element.index};
    }
    const int margin = room + reach;
    corner_ = low - Cell{margin, margin};
    rowBits_ = static_cast<int>(std::bit_width(static_cast<unsigned>(high.x - low.x + 2 * margin)));
    hexes_.resize(static_cast<std::size_t>(high.y - low.y + 2 * margin + 1) << rowBits_);
    listed_.resize(hexes_.size());
    std::ranges::transform(hexSteps, steps_.begin(),
                           [this](Cell step) { return step.x + step.y * (1 << rowBits_); });

    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            const Tile tile = Tile::of(piece.kind, sideOf(piece));
            add(spotOf(element.cell()), tile);
            ++laid_[tile.code];
            ++pieces_[static_cast<std::size_t>(tile.side())];
        }
    }
    for (const Side side : {white, black}) {
        for (PieceKind bug; bug.value < bugCount; ++bug.value) {
            hands_[Tile::of(bug, side).code] =
                board.setting(handKey({bug, variantOf(side)})).value_or(0);
        }
        hasPillbug_ = hasPillbug_ || inHand(side, pillbug) + onTable(side, pillbug) > 0;
    }
    if (const std::optional<Cell> last = lastMovedIn(board); last && hasPillbug_) {
        lastMoved_ = spotOf(*last);
    }
}

Table Table::recentred(int room) const {
    Board board(BoardKind::Hex);
    for (const Spot spot : occupied_) {
        Stack stack;
        for (const Tile tile : stackAt(spot)) {
            stack.push_back({tile.bug(), variantOf(tile.side())});
        }
        board.setStack(ElementId::of(cellOf(spot)), std::move(stack));
    }
    Table table(board, room);
    table.hands_ = hands_;
    table.toMove_ = toMove_;
    table.hasPillbug_ = hasPillbug_;
    table.queenMayOpen_ = queenMayOpen_;
    table.lastMoved_ = lastMoved_ == nowhere ? nowhere : table.spotOf(cellOf(lastMoved_));
    return table;
}

Spot Table::spotOf(Cell cell) const {
    const Cell offset = cell - corner_;
    const bool inside = offset.x > 0 && offset.y > 0 && offset.x + 1 < 1 << rowBits_ &&
                        offset.y + 1 < size() >> rowBits_;
    return inside ? Spot(offset.y << rowBits_ | offset.x) : nowhere;
}

bool Table::isCramped(Spot spot) const {
    const Cell offset = cellOf(spot) - corner_;
    return offset.x < reach || offset.y < reach || offset.x + reach >= 1 << rowBits_ ||
           offset.y + reach >= size() >> rowBits_;
}

std::vector<Tile> Table::stackAt(Spot spot) const {
    const Hex& hex = (*this)[spot];
    std::vector<Tile> stack(hex.height > 0 ? 1 : 0, hex.ground);
    if (hex.height < 2) {
        return stack;
    }
    for (const auto& [where, tile] : buried_) {
        if (where == spot) {
            stack.push_back(tile);
        }
    }
    stack.push_back(hex.top);
    return stack;
}

Outcome Table::outcome() const {
    const auto [first, second] = surrounded_;
    if (first > 0) {
        return second > 0 ? Outcome::Draw : Outcome::SecondWins;
    }
    return second > 0 ? Outcome::FirstWins : Outcome::Open;
}

Digest Table::digest() const {
    Digest digest = digest_;
    if (toMove_ == black) {
        flipIn(digest, {}, 1);
    }
    if (lastMoved_ != nowhere) {
        flipIn(digest, cellOf(lastMoved_), 2);
    }
    return digest;
}

void Table::flipDigest(Spot spot, int what) {
    flipIn(digest_, cellOf(spot), what);
}

void Table::showTop(Spot spot) {
    const Hex& hex = hexes_[spot.value];
    constexpr unsigned bothSides = 0x101;
    const unsigned shown = hex.height > 0 ? 1U << (8 * static_cast<int>(hex.top.side())) : 0;
#pragma GCC unroll 6
    for (int direction = 0; direction < 6; ++direction) {
        std::uint16_t& topped = hexes_[next(spot, direction).value].topped;
        const int back = (direction + 3) % 6;
        topped = static_cast<std::uint16_t>((topped & ~(bothSides << back)) | shown << back);
    }
}

/// Counts the surrounded Queens on and next to an occupied spot.
void Table::countSurrounded(Spot spot, int change) {
    const auto count = [&](const Hex& hex) {
        if (hex.around() == allSides && hex.height > 0 && hex.ground.bug() == queen) {
            surrounded_[static_cast<std::size_t>(hex.ground.side())] += change;
        }
    };
    count((*this)[spot]);
#pragma GCC unroll 6
    for (int direction = 0; direction < 6; ++direction) {
        count((*this)[next(spot, direction)]);
    }
}

void Table::add(Spot spot, Tile tile) {
    Hex& hex = hexes_[spot.value];
    if (hex.height > 1) {
        buried_.emplace_back(spot, hex.top);
    }
    hex.top = tile;
    ++hex.height;
    flipDigest(spot, hex.height << 4 | tile.code);
    showTop(spot);
    if (hex.height == 1) {
        hex.ground = tile;
        listed_[spot.value] = countOf(occupied_);
        occupied_.push_back(spot);
        euler_ += 1 - arcsIn(hex.around());
        countSurrounded(spot, 1);
    }
}

Tile Table::take(Spot spot) {
    Hex& hex = hexes_[spot.value];
    const Tile tile = hex.top;
    flipDigest(spot, hex.height << 4 | tile.code);
    if (hex.height == 1) {
        countSurrounded(spot, -1);
        euler_ -= 1 - arcsIn(hex.around());
        listed_[occupied_.back().value] = listed_[spot.value];
        occupied_[listed_[spot.value]] = occupied_.back();
        occupied_.pop_back();
    } else if (hex.height == 2) {
        hex.top = hex.ground;
    } else {
        const auto under =
            std::ranges::find(std::views::reverse(buried_), spot, &std::pair<Spot, Tile>::first);
        hex.top = under->second;
        buried_.erase(std::next(under).base());
    }
    --hex.height;
    showTop(spot);
    return tile;
}

void Table::raise(Spot spot) {
    if (--hexes_[spot.value].height == 0) {
        showTop(spot);
    }
}

void Table::lower(Spot spot) {
    if (++hexes_[spot.value].height == 1) {
        showTop(spot);
    }
}

Spot Table::make(const Play& play) {
    if (play.from != nowhere) {
        add(play.to, take(play.from));
    } else if (play.to != nowhere) {
        const Tile tile = Tile::of(play.placed, toMove_);
        --hands_[tile.code];
        ++laid_[tile.code];
        ++pieces_[static_cast<std::size_t>(toMove_)];
        add(play.to, tile);
    }
    toMove_ = opponent(toMove_);
    return std::exchange(lastMoved_, hasPillbug_ && play.from != nowhere ? play.to : nowhere);
}

void Table::undo(const Play& play, Spot lastMoved) {
    toMove_ = opponent(toMove_);
    lastMoved_ = lastMoved;
    if (play.from != nowhere) {
        add(play.from, take(play.to));
    } else if (play.to != nowhere) {
        const Tile tile = take(play.to);
        ++hands_[tile.code];
        --laid_[tile.code];
        --pieces_[static_cast<std::size_t>(toMove_)];
    }
}

}  // namespace gadgetry::hive
