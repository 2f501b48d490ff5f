#include "core/games/hive/rules/move_generator.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"

namespace gadgetry::hive {

namespace {

template <class Visit>
void forEachSide(Sides sides, const Visit& visit) {
    for (; sides != 0; sides &= sides - 1) {
        visit(std::countr_zero(sides));
    }
}

bool isGate(const Table& table, Spot from, int direction) {
    const int level = std::max(table[from].height, table[table.next(from, direction)].height);
    return table[table.next(from, (direction + 1) % 6)].height > level &&
           table[table.next(from, (direction + 5) % 6)].height > level;
}

unsigned bugsAround(const Table& table, Spot spot) {
    unsigned bugs = 0;
    forEachSide(table[spot].around(), [&](int direction) {
        bugs |= 1U << table[table.next(spot, direction)].top.bug().value;
    });
    return bugs;
}

bool canThrow(const Table& table, Spot spot) {
    const Table::Hex& hex = table[spot];
    const bool able =
        hex.top.bug() == pillbug ||
        (hex.top.bug() == mosquito && (bugsAround(table, spot) >> pillbug.value & 1) != 0);
    return able && hex.height == 1 && spot != table.stunned();
}

bool hasPillbugDown(const Table& table) {
    return table.onTable(white, pillbug) + table.onTable(black, pillbug) > 0;
}

Sides throwersAround(const Table& table, Spot spot) {
    Sides throwers = 0;
    forEachSide(table[spot].toppedBy(table.toMove()), [&](int direction) {
        throwers |= canThrow(table, table.next(spot, direction)) ? 1U << direction : 0;
    });
    return throwers;
}

constexpr int mostHexesOfSmallHive = 100;

class PlayCounter {
public:
    PlayCounter(const Table& table, int depth, Budget& budget)
        : table_(table.recentred(depth)), plays_(depth + 1), budget_(budget) {}

    std::uint64_t count(int depth) {
        if (table_.outcome() != Outcome::Open) {
            return 0;
        }
        if (depth == 1) {
            return generator_.count(table_);
        }
        spendOrRefuse(budget_);
        std::vector<Play>& plays = plays_[depth];
        plays.clear();
        generator_.list(table_, plays);
        std::uint64_t total = 0;
        for (const Play& play : plays) {
            const Spot before = table_.make(play);
            total += count(depth - 1);
            table_.undo(play, before);
        }
        return total;
    }

private:
    Table table_;
    MoveGenerator generator_;
    std::vector<std::vector<Play>> plays_;
    Budget& budget_;
};

}  // namespace

Sides openSides(const Table& table, Spot from) {
    const Sides around = table[from].around();
    Sides open = table[from].height == 0 ? slides(around) : 0;
    forEachSide(table[from].height == 0 ? around : allSides, [&](int direction) {
        open |= isGate(table, from, direction) ? 0 : 1U << direction;
    });
    return open;
}

bool MoveGenerator::mayMove(const Table& table, Side side) {
    return table.onTable(side, queen) > 0 || table.inHand(side, queen) == 0;
}

/// Until its Queen is down a side only places, so its pieces on the table count its turns.
unsigned MoveGenerator::placeableBugs(const Table& table) {
    constexpr unsigned onlyQueen = 1U << queen.value;
    const Side side = table.toMove();
    if (!mayMove(table, side) && table.piecesOnTable(side) >= 3) {
        return onlyQueen;
    }
    unsigned bugs = 0;
    for (PieceKind bug; bug.value < bugCount; ++bug.value) {
        bugs |= table.inHand(side, bug) > 0 ? 1U << bug.value : 0;
    }
    const bool opening =
        table.piecesOnTable(side) == 0 && !table.queenMayOpen() && bugs != onlyQueen;
    return opening ? bugs & ~onlyQueen : bugs;
}

bool MoveGenerator::isPlacement(const Table& table, Spot spot) {
    if (table.occupied().empty()) {
        return table.cellOf(spot) == Cell();
    }
    const Side side = table.toMove();
    const Table::Hex& hex = table[spot];
    const bool answersTheOpening = table.piecesOnTable(side) == 0 && table.occupied().size() == 1;
    return hex.height == 0 && hex.around() != 0 &&
           (answersTheOpening || hex.toppedBy(opponent(side)) == 0);
}

template <class OnPlacement, class OnGoals>
void MoveGenerator::generate(Table& table, const OnPlacement& onPlacement, const OnGoals& onGoals) {
    const Side side = table.toMove();
    const unsigned bugs = placeableBugs(table);
    if (table.piecesOnTable(side) == 0 && table.occupied().size() <= 1) {
        if (table.occupied().empty()) {
            onPlacement(table.spotOf({}), bugs);
        }
        forEachSide(table.occupied().empty() ? 0 : allSides, [&](int direction) {
            onPlacement(table.next(table.occupied().front(), direction), bugs);
        });
        return;
    }
    const bool isHuge = countOf(table.occupied()) > mostHexesOfSmallHive;
    const bool moving = mayMove(table, side);
    const bool throwing =
        hasPillbugDown(table) && table.onTable(side, pillbug) + table.onTable(side, mosquito) > 0;
    for (const Spot spot : table.occupied()) {
        const bool own = table[spot].top.side() == side;
        forEachSide(own && bugs != 0 ? ~table[spot].around() & allSides : 0, [&](int direction) {
            // Of the pieces next to a hex, the first offers it.
            const Table::Hex& hex = table[table.next(spot, direction)];
            if (hex.toppedBy(opponent(side)) == 0 &&
                std::countr_zero(hex.toppedBy(side)) == (direction + 3) % 6) {
                onPlacement(table.next(spot, direction), bugs);
            }
        });
        if (moving && (own || (throwing && table[spot].toppedBy(side) != 0))) {
            // In a huge Hive each Ant walks all round it, so one list of moves can take minutes.
            if (isHuge) {
                interruptionPoint();
            }
            onGoals(spot, goalsOf(table, spot));
        }
    }
}

void MoveGenerator::list(Table& table, std::vector<Play>& plays) {
    const std::size_t before = plays.size();
    generate(
        table,
        [&](Spot spot, unsigned bugs) {
            forEachSide(bugs, [&](int bug) { plays.push_back({nowhere, spot, PieceKind(bug)}); });
        },
        [&](Spot from, std::span<const Spot> goals) {
            if (plays.size() + goals.size() > plays.capacity()) {
                interruptionPointBefore(2 * static_cast<std::int64_t>(plays.size() * sizeof(Play)));
            }
            for (const Spot goal : goals) {
                plays.push_back({from, goal});
            }
        });
    if (plays.size() == before) {
        plays.emplace_back();
    }
}

int MoveGenerator::count(Table& table) {
    int placements = 0;
    int moves = 0;
    generate(
        table, [&](Spot, unsigned) { ++placements; },
        [&](Spot, std::span<const Spot> goals) { moves += countOf(goals); });
    return std::max(
        1, moves + (placements == 0 ? 0 : placements * std::popcount(placeableBugs(table))));
}

std::span<const Spot> MoveGenerator::goalsOf(Table& table, Spot from) {
    const bool own = table[from].top.side() == table.toMove();
    const bool thrown =
        hasPillbugDown(table) && table[from].height == 1 && throwersAround(table, from) != 0;
    if ((!own && !thrown) || table[from].height == 0 || from == table.stunned() ||
        !mayMove(table, table.toMove()) || pins_.holds(table, from)) {
        return {};
    }
    begin(table, from);
    if (own) {
        addOwnMoves(table, from);
    }
    if (thrown) {
        addThrows(table, from);
    }
    return goals_;
}

std::span<const Spot> MoveGenerator::reachOf(Table& table, Spot from) {
    begin(table, from);
    addOwnMoves(table, from);
    return goals_;
}

void MoveGenerator::begin(const Table& table, Spot from) {
    if (++search_ == 0 || countOf(marks_) != table.size()) {
        marks_.assign(table.size(), {});
        search_ = 1;
    }
    marks_[from.value] = {search_, search_};
    goals_.clear();
}

void MoveGenerator::addGoal(Spot spot) {
    if (std::exchange(marks_[spot.value].goal, search_) != search_) {
        goals_.push_back(spot);
    }
}

void MoveGenerator::addOwnMoves(Table& table, Spot from) {
    const PieceKind bug = table[from].height > 1 ? beetle : table[from].top.bug();
    // These three never pass a hex next to where they stood, and so need not be lifted off.
    if (bug == grasshopper || bug == queen || bug == pillbug) {
        addMovesAs(table, bug, from);
        return;
    }
    table.raise(from);
    forEachSide(bug == mosquito ? bugsAround(table, from) : 1U << bug.value,
                [&](int copied) { addMovesAs(table, PieceKind(copied), from); });
    table.lower(from);
}

void MoveGenerator::addMovesAs(const Table& table, PieceKind bug, Spot from) {
    const auto stepTo = [&](int direction) { addGoal(table.next(from, direction)); };
    if (bug == ant) {
        addWalk(table, from);
    } else if (bug == grasshopper) {
        addJumps(table, from);
    } else if (bug == spider) {
        addThreeSteps(table, from);
    } else if (bug == beetle) {
        forEachSide(openSides(table, from), stepTo);
    } else if (bug == ladybug) {
        addLadybugMoves(table, from);
    } else if (bug != mosquito) {
        forEachSide(slides(table[from].around()), stepTo);
    }
}

void MoveGenerator::addWalk(const Table& table, Spot from) {
    pending_.assign(1, from);
    while (!pending_.empty()) {
        const Spot spot = pending_.back();
        pending_.pop_back();
        forEachSide(slides(table[spot].around()), [&](int direction) {
            const Spot step = table.next(spot, direction);
            if (std::exchange(marks_[step.value].walked, search_) != search_) {
                pending_.push_back(step);
                addGoal(step);
            }
        });
    }
}

void MoveGenerator::addThreeSteps(const Table& table, Spot from) {
    const auto onwards = [&](Spot spot, int cameBy) {
        return slides(table[spot].around()) & ~(1U << (cameBy + 3) % 6);
    };
    forEachSide(slides(table[from].around()), [&](int first) {
        const Spot one = table.next(from, first);
        forEachSide(onwards(one, first), [&](int second) {
            const Spot two = table.next(one, second);
            forEachSide(onwards(two, second), [&](int third) { addGoal(table.next(two, third)); });
        });
    });
}

void MoveGenerator::addJumps(const Table& table, Spot from) {
    forEachSide(table[from].around(), [&](int direction) {
        Spot landing = table.next(from, direction);
        while (table[landing].height > 0) {
            landing = table.next(landing, direction);
        }
        addGoal(landing);
    });
}

void MoveGenerator::addLadybugMoves(const Table& table, Spot from) {
    const auto forEachOpen = [&](Spot spot, Sides sides, const auto& visit) {
        forEachSide(sides, [&](int direction) {
            if (!isGate(table, spot, direction)) {
                visit(table.next(spot, direction));
            }
        });
    };
    forEachOpen(from, table[from].around(), [&](Spot up) {
        forEachOpen(up, table[up].around(), [&](Spot across) {
            forEachOpen(across, ~table[across].around() & allSides,
                        [&](Spot down) { addGoal(down); });
        });
    });
}

void MoveGenerator::addThrows(Table& table, Spot from) {
    forEachSide(throwersAround(table, from), [&](int towards) {
        const Spot thrower = table.next(from, towards);
        forEachSide(isGate(table, from, towards) ? 0 : ~table[thrower].around() & allSides,
                    [&](int direction) {
                        if (!isGate(table, thrower, direction)) {
                            addGoal(table.next(thrower, direction));
                        }
                    });
    });
}

std::optional<std::uint64_t> countPlays(const Table& table, int depth, Budget& budget) {
    std::optional<std::uint64_t> count;
    runInterruptibly(budget, [&] {
        const Result<std::uint64_t> counted = guarded(
            [&] { return depth == 0 ? 1 : PlayCounter(table, depth, budget).count(depth); });
        count = counted ? std::optional(*counted) : std::nullopt;
    });
    return count;
}

}  // namespace gadgetry::hive
