#include "core/games/lemmings/rules/physics.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/lemmings/solver/search.hpp"

namespace gadgetry::lemmings {

using tiles::Actor;
using tiles::Move;
using tiles::State;
using Doing = Lemming::Doing;

Lemming Lemming::of(int variant) {
    const int doing = std::min(variant / 2, static_cast<int>(Doing::Falling));
    return {variant % 2 == 0 ? 1 : -1, static_cast<Doing>(doing),
            doing == static_cast<int>(Doing::Falling) ? variant / 2 - doing + 1 : 0};
}

int Lemming::variant() const {
    return 2 * (static_cast<int>(doing) + std::max(0, fallen - 1)) + (heading > 0 ? 0 : 1);
}

LemmingsPhysics::LemmingsPhysics(const Board& board)
    : Physics(board, game().descriptor().palette, {{}, board.extent()}) {
    for (const auto& [element, stack] : board.stacks()) {
        if (board.piece(element, earthPiece) != nullptr) {
            track(element.cell(), 1);
        } else if (board.piece(element, trapdoorPiece) != nullptr) {
            trapdoors_.push_back(element.cell());
        }
    }
    trackActors(lemmingPiece);
    trackStock(bashersSetting);
    for (const char* setting : {waitingSetting, delaySetting, spareSetting}) {
        trackCounter(setting);
    }
}

bool LemmingsPhysics::isSolid(const State& state, Cell cell) const {
    return isWall(cell) || hasEarth(state, cell);
}

bool LemmingsPhysics::isSupported(const State& state, Cell cell) const {
    return board().ground(cell) != air || isSolid(state, cell + Cell{0, 1});
}

Move LemmingsPhysics::bashBy(const Actor& lemming) {
    return {Lemming::of(lemming.variant).heading, lemming.at};
}

bool LemmingsPhysics::facesEarth(const State& state, const Actor& lemming) const {
    return hasEarth(state, targetOf(bashBy(lemming))) && isSupported(state, lemming.at);
}

bool LemmingsPhysics::canBecomeBasher(const State& state, const Actor& lemming) const {
    const Lemming now = Lemming::of(lemming.variant);
    return state.stock > 0 && facesEarth(state, lemming) && now.fallen <= longestSafeFall &&
           (now.doing == Doing::Walking || now.doing == Doing::Falling);
}

Actor LemmingsPhysics::stepped(const State& state, Actor lemming) const {
    const Lemming before = Lemming::of(lemming.variant);
    Lemming after{before.heading};
    if (!isSupported(state, lemming.at)) {
        ++lemming.at.y;
        after.doing = Doing::Falling;
        after.fallen = std::min(before.fallen, longestSafeFall) + 1;
    } else if (before.fallen > longestSafeFall) {
        after.doing = Doing::Dead;
    } else {
        const bool climbs =
            board().ground(lemming.at) == (before.heading > 0 ? rampToRight : rampToLeft);
        const Cell next = lemming.at + Cell{before.heading, climbs ? -1 : 0};
        if (isSolid(state, next)) {
            after.heading = -before.heading;
        } else {
            lemming.at = next;
        }
    }
    lemming.variant = after.variant();
    return lemming;
}

bool LemmingsPhysics::isAtExit(const Actor& lemming) const {
    return board().piece(ElementId::of(lemming.at), exitPiece) != nullptr;
}

void LemmingsPhysics::openTrapdoors(State& state) const {
    int& waiting = state.counters[Waiting];
    int& delay = state.counters[Delay];
    if (delay > 0) {
        --delay;
    } else if (waiting > 0) {
        for (const Cell trapdoor : trapdoors_) {
            state.actors.push_back({trapdoor, lemmingPiece});
        }
        delay = --waiting > 0 ? ticksBetweenLemmings - 1 : 0;
    }
}

void LemmingsPhysics::apply(Turn& turn, Move move) const {
    State& state = turn.state;
    const auto isBashing = [](const Actor& lemming) {
        return Lemming::of(lemming.variant).doing == Doing::Bashing;
    };
    const auto setDoing = [](Actor& lemming, Doing doing) {
        lemming.variant = Lemming{Lemming::of(lemming.variant).heading, doing}.variant();
    };
    if (move != pass) {
        const auto chosen = std::ranges::find_if(state.actors, [&](const Actor& lemming) {
            return bashBy(lemming) == move && canBecomeBasher(state, lemming);
        });
        setDoing(*chosen, Doing::Bashing);
        --state.stock;
    }
    // Each stage is done for all before the next, so the order of the lemmings does not matter.
    for (Actor& lemming : state.actors) {
        if (isBashing(lemming) && !facesEarth(state, lemming)) {
            setDoing(lemming, Doing::Walking);
        }
    }
    for (const Actor& lemming : state.actors) {
        if (isBashing(lemming)) {
            turn.set(targetOf(bashBy(lemming)), 0);
        }
    }
    for (Actor& lemming : state.actors) {
        if (isBashing(lemming)) {
            lemming.at = targetOf(bashBy(lemming));
        } else {
            lemming = stepped(state, lemming);
        }
    }
    std::erase_if(state.actors, [&](const Actor& lemming) {
        if (Lemming::of(lemming.variant).doing != Doing::Dead) {
            return isAtExit(lemming);
        }
        const bool isSpared = state.counters[Spare] > 0;
        state.counters[Spare] -= isSpared ? 1 : 0;
        return isSpared;
    });
    openTrapdoors(state);
}

void LemmingsPhysics::depictCell(BoardEdit& edit, Cell cell, tiles::Code /*code*/) const {
    edit.remove(ElementId::of(cell), earthPiece);
}

int LemmingsPhysics::lemmingsLeft(const State& state) const {
    return countOf(state.actors) + state.counters[Waiting] * countOf(trapdoors_);
}

bool LemmingsPhysics::isDead(const State& state) const {
    return std::ranges::any_of(state.actors, [](const Actor& lemming) {
        return Lemming::of(lemming.variant).doing == Doing::Dead;
    });
}

bool LemmingsPhysics::isSolved(const State& state) const {
    return lemmingsLeft(state) <= state.counters[Spare] && !isDead(state);
}

bool LemmingsPhysics::offersChoice(const State& state) const {
    return std::ranges::any_of(
        state.actors, [&](const Actor& lemming) { return canBecomeBasher(state, lemming); });
}

std::vector<Move> LemmingsPhysics::moves(const State& state) const {
    if (isDead(state)) {
        return {};
    }
    std::vector<Move> allowed = {pass};
    for (const Actor& lemming : state.actors) {
        if (canBecomeBasher(state, lemming) && std::ranges::count(allowed, bashBy(lemming)) == 0) {
            allowed.push_back(bashBy(lemming));
        }
    }
    return allowed;
}

std::string LemmingsPhysics::text(Move move) const {
    if (move == pass) {
        return "pass";
    }
    return (move.action > 0 ? "r" : "l") + std::to_string(move.at.x) + "," +
           std::to_string(move.at.y);
}

Message LemmingsPhysics::label(Move move) const {
    if (move == pass) {
        return msg("tiles", "Wait");
    }
    return msg("lemmings", "Bash (%1, %2)").arg(targetOf(move).x).arg(targetOf(move).y);
}

std::vector<ElementId> LemmingsPhysics::clicks(const State& /*state*/, Move move) const {
    return move == pass ? std::vector<ElementId>() : std::vector{ElementId::of(move.at)};
}

Message LemmingsPhysics::refusal(const State& state, std::string_view text) const {
    if (state.stock == 0) {
        return msg("lemmings", "No Basher is left.");
    }
    return msg("lemmings",
               "“%1” is no move here. Either pass, or name a lemming that faces earth by its "
               "heading and cell, as in r4,2.")
        .arg(excerpt(text));
}

Message LemmingsPhysics::status(const State& state) const {
    return msg("lemmings", "Lemmings to save: %1\nBashers: %2")
        .arg(std::max(0, lemmingsLeft(state) - state.counters[Spare]))
        .arg(state.stock);
}

Line LemmingsPhysics::bashAt(State state, Cell earth, std::int64_t mostTicks) const {
    for (Line line; std::ssize(line) < mostTicks && !isDead(state) && !isSolved(state);
         make(state, pass)) {
        for (const Move move : moves(state)) {
            if (move != pass && targetOf(move) == earth) {
                line.push_back(text(move));
                return line;
            }
        }
        line.push_back(text(pass));
    }
    return {};
}

Line LemmingsPhysics::bashWith(State state, Actor lemming, std::int64_t mostTicks) const {
    for (Line line; std::ssize(line) < mostTicks && !isDead(state) && !isSolved(state) &&
                    std::ranges::count(state.actors, lemming) > 0;) {
        if (canBecomeBasher(state, lemming)) {
            line.push_back(text(bashBy(lemming)));
            return line;
        }
        line.push_back(text(pass));
        make(state, pass);
        lemming = stepped(state, lemming);
    }
    return {};
}

Result<Line> LemmingsPhysics::approach(const State& state, Cell cell) const {
    if (Result<Line> now = Physics::approach(state, cell)) {
        return now;
    }
    if (state.stock == 0) {
        return Error{refusal(state, {})};
    }
    // A click must be answered at once, however many lemmings there are.
    const std::int64_t mostTicks = 200'000 / (lemmingsLeft(state) + 50);
    const auto clicked = std::ranges::find(state.actors, cell, &Actor::at);
    if (clicked == state.actors.end() && !hasEarth(state, cell)) {
        return Error{msg("lemmings", "Click a lemming, or the earth that one should bash.")};
    }
    Line line = hasEarth(state, cell) ? bashAt(state, cell, mostTicks)
                                      : bashWith(state, *clicked, mostTicks);
    if (line.empty()) {
        return Error{msg("lemmings", "Waiting brings no chance to bash there soon.")};
    }
    return line;
}

Verdict LemmingsPhysics::solve(SolveOptions options, Budget& budget) const {
    return searchLevel(*this, options, budget);
}

}  // namespace gadgetry::lemmings
