#include "tests/support/tumbleweed_boards.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/tumbleweed/position.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using tumbleweed::Colour;
using tumbleweed::Stone;

/// `#` is a wall and `.` empty; R and W have strength 6, and r, w and g strength 1. Each line lies
/// half a cell east of the one above, and `>` starts a territory that runs east.
using Sketch = std::vector<std::string>;

const std::vector<Sketch>& doorSketches() {
    static const std::vector<Sketch> sketches = {
        {"#.####", "W..R##", "##g>##", "#W####"},
        {"######", "#W..R#", "###.##", "###>##"},
        {"##W#R#", "...g>#", "######", "######"},
        {"#.#W#R", "#...g>", "#R####", "######"},
        {"##R###", "##wg>#", "##.###", "R..###"},
        {"w#####", ".#####", "..>###", "######"},
        {"#r####", "#.#R##", "#..g>#", "#w####"}};
    return sketches;
}

Stone stoneOfSketch(char letter) {
    const std::map<char, Stone> stones = {{'#', tumbleweed::wallStone}, {'R', {Colour::Red, 6}},
                                          {'W', {Colour::White, 6}},    {'r', {Colour::Red, 1}},
                                          {'w', {Colour::White, 1}},    {'g', {Colour::Grey, 1}}};
    return stones.contains(letter) ? stones.at(letter) : Stone();
}

void drawSketch(Board& board, const Sketch& sketch, Cell corner, Random& random) {
    const bool exchanged = random.oneIn(2);
    for (int y = 0; y < countOf(sketch); ++y) {
        for (int x = 0; x < countOf(sketch[y]); ++x) {
            const bool harmed = x < 3 && random.oneIn(12);
            Stone stone = stoneOfSketch(harmed ? "#..RWrwg"[random.below(8)] : sketch[y][x]);
            if (exchanged && worth(stone.colour()) != 0) {
                stone = {rival(stone.colour()), stone.strength()};
            }
            tumbleweed::putStone(board, corner + Cell{x, y}, stone);
        }
        if (const std::size_t start = sketch[y].find('>'); start != std::string::npos) {
            board.setGround(corner + Cell{static_cast<int>(start), y}, random.between(3, 24),
                            tumbleweed::emptyGround);
        }
    }
}

}  // namespace

std::optional<int> PlainMargin::find(int mostPositions) {
    mostPositions_ = mostPositions;
    const int margin = search();
    return countOf(known_) < mostPositions ? std::optional(margin) : std::nullopt;
}

int PlainMargin::search() {
    using tumbleweed::TumbleweedRules;
    if (rules_.outcome(state_) != Outcome::Open || countOf(known_) >= mostPositions_) {
        return rules_.margin(state_.field);
    }
    Key key;
    TumbleweedRules::key(state_, key);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    std::vector<TumbleweedRules::Move> moves;
    TumbleweedRules::moves(state_, moves);
    std::vector<int> margins;
    margins.reserve(moves.size());
    for (const TumbleweedRules::Move move : moves) {
        const TumbleweedRules::Undo undo = TumbleweedRules::make(state_, move);
        margins.push_back(search());
        TumbleweedRules::undo(state_, move, undo);
    }
    return known_[key] =
               state_.turn.side == Side::First ? std::ranges::max(margins) : std::ranges::min(margins);
}

Board randomEndgame(std::uint64_t seed, int weakCells) {
    Random random(seed);
    Board board = tumbleweed::filledBoard(3, tumbleweed::wallStone);
    const auto anyColour = [&] { return static_cast<Colour>(random.between(1, 3)); };
    const auto stepFrom = [&](Cell cell) {
        const Cell next = cell + hexSteps[random.below(countOf(hexSteps))];
        return board.contains(next) ? next : Cell();
    };
    Cell cell;
    for (int count = 0; count < 12; ++count, cell = stepFrom(cell)) {
        tumbleweed::putStone(board, cell, {anyColour(), random.between(4, 6)});
    }
    for (int count = 0; count < weakCells; ++count, cell = stepFrom(cell)) {
        tumbleweed::putStone(board, cell,
                             random.oneIn(2) ? Stone() : Stone(anyColour(), random.between(1, 2)));
    }
    for (const char* key :
         {tumbleweed::whiteToMoveKey, tumbleweed::passesKey, tumbleweed::controlScoresKey}) {
        if (random.oneIn(3)) {
            board.setSetting(key, 1);
        }
    }
    return board;
}

Board randomDoorBoard(std::uint64_t seed) {
    constexpr int side = 24;
    Random random(seed);
    Board board = tumbleweed::filledBoard(side, tumbleweed::wallStone);
    Cell corner{-18, 0};
    for (int count = random.between(1, 3); count > 0; --count) {
        drawSketch(board, doorSketches()[random.below(countOf(doorSketches()))], corner, random);
        corner = corner + Cell{random.between(-1, 0), random.between(4, 5)};
    }
    for (const char* key : {tumbleweed::whiteToMoveKey, tumbleweed::passesKey}) {
        if (random.oneIn(key == tumbleweed::passesKey ? 8 : 2)) {
            board.setSetting(key, 1);
        }
    }
    return board;
}

Board withLead(Board board, int redsLead) {
    const int side = hexagonSide(board.extent());
    for (int stone = 0; stone < std::abs(redsLead); ++stone) {
        tumbleweed::putStone(board, {stone % side, 1 - side + stone / side},
                             {redsLead > 0 ? Colour::Red : Colour::White, tumbleweed::fullStrength});
    }
    return board;
}

Chain reduceToTumbleweed(const Board& formula, const Variation& variation) {
    Budget unlimited;
    return must(buildChain({findRoute("formula", "tumbleweed", ""), formula, variation}, unlimited));
}

}  // namespace gadgetry::test
