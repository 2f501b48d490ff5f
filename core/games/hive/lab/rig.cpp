#include "core/games/hive/lab/rig.hpp"

#include <algorithm>

#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/attempts.hpp"
#include "core/games/hive/lab/rig_match.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::hive {
namespace {

class HiveRig final : public Rig {
public:
    HiveRig(const Gadget& gadget, Budget& budget)
        : table_(layRigTable(gadget)),
          play_(table_, budget),
          match_(play_.match()),
          freeSpiders_(gadget.design.mark(freeSpiderMark)),
          walk_(gadget.design.mark(walkMark)) {
        placePorts(gadget);
    }

    const Board& board() const override { return table_.board; }

    Key start() override { return remember({}); }

    void expand(const Key& key, const RigVisitor& visit) override {
        const Trip trip = trips_.at(key);
        if (trip.over) {
            return;
        }
        orRefuse(match_.goTo(trip.line));
        const std::vector<Sequel> sequels =
            trip.entry == nullptr && trip.tempo == 0 ? sequelsAtRest() : sequelsUnderWay(trip);
        for (const Sequel& sequel : sequels) {
            orRefuse(match_.play(sequel.move));
            const Key next = remember(sequel.trip);
            match_.undo();
            steps_.try_emplace({key, next}, sequel.move);
            visit({next, sequel.event ? &*sequel.event : nullptr, sequel.by});
        }
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        std::vector<Line> lines;
        for (std::size_t step = 1; step < path.size(); ++step) {
            lines.push_back({steps_.at({path[step - 1], path[step]})});
        }
        return lines;
    }

    std::vector<Attempt> attemptsIn(const Key& key, Match& match) override {
        if (trips_.at(key).over) {
            return {};
        }
        orRefuse(match_.goTo(match.line()));
        return findAttempts(table_, play_);
    }

private:
    using InnerMove = RigMatch::InnerMove;

    struct Trip {
        /// Null while the gadget is at rest, and on the trip that a free Spider begins.
        const RigTable::Chain* entry = nullptr;
        int tempo = 0;
        /// Play is followed no further.
        bool over = false;
        Line line = {};
    };

    struct Sequel {
        std::string move;
        Trip trip = {};
        std::optional<Event> event = {};
        std::optional<Side> by = {};
    };

    /// The moves of the side to move, by what they come to.
    struct Choices {
        std::vector<InnerMove> winning;
        std::vector<InnerMove> open;
        std::vector<InnerMove> fatal;
    };

    Key remember(Trip trip) {
        Key key = match_.key();
        appendToKey(
            key, trip.entry == nullptr ? -1 : static_cast<int>(trip.entry - table_.chains.data()));
        appendToKey(key, trip.over ? -1 : trip.tempo);
        trip.line = match_.line();
        trips_.try_emplace(key, std::move(trip));
        return key;
    }

    Choices sortMoves() {
        Choices choices;
        const Outcome victory = winFor(match_.toMove());
        for (const InnerMove& move : play_.innerMoves()) {
            orRefuse(match_.play(move.text));
            if (match_.outcome() == victory) {
                choices.winning.push_back(move);
            } else {
                (play_.wasFatal(move) ? choices.fatal : choices.open).push_back(move);
            }
            match_.undo();
        }
        return choices;
    }

    /// It is named after its hexes, which no contract can speak of.
    static Sequel stray(const std::string& move) { return {move, {.over = true}, Event{move}}; }

    static Sequel ending(const std::string& move, const Trip& trip, Side winner) {
        if (trip.entry == nullptr) {
            return stray(move);
        }
        const char* const name = winner == Side::First ? ">first" : ">second";
        return {move,
                {.over = true},
                Event{.name = trip.entry->port + name, .tempo = trip.tempo, .winner = winner}};
    }

    /// Null unless the hex is the end of a way out.
    const RigTable::Chain* exitAt(Cell cell) const {
        const auto chain = std::ranges::find(table_.chains, cell, &RigTable::Chain::end);
        return chain == table_.chains.end() || chain->way.in ? nullptr : &*chain;
    }

    /// A move that belongs to a trip, which already counts it in its tempo.
    Sequel onward(const std::string& move, Cell to, const Trip& trip) {
        orRefuse(match_.play(move));
        const Outcome outcome = match_.outcome();
        match_.undo();
        if (outcome == Outcome::Draw) {
            return stray(move);
        }
        if (outcome != Outcome::Open) {
            return ending(move, trip, outcome == Outcome::FirstWins ? Side::First : Side::Second);
        }
        if (const RigTable::Chain* exit = exitAt(to)) {
            const std::string& entry = (trip.entry == nullptr ? exit : trip.entry)->port;
            return {move, {}, Event{.name = entry + ">" + exit->port, .tempo = trip.tempo}};
        }
        return {move, trip};
    }

    bool waitsToBegin(ElementId hex) const {
        return std::ranges::count(freeSpiders_, hex) > 0 &&
               match_.board().piece(hex, spider) != nullptr;
    }

    /// One stray move is enough to fail, so only the first is reported.
    std::vector<Sequel> sequelsAtRest() {
        const Choices choices = sortMoves();
        if (!choices.winning.empty()) {
            return {stray(choices.winning.front().text)};
        }
        std::vector<Sequel> sequels = {{play_.waitingMove()}};
        for (const InnerMove& move : choices.open) {
            if (move.kind == spider && waitsToBegin(ElementId::of(move.from))) {
                sequels.push_back(onward(move.text, move.to, {nullptr, 1}));
                sequels.back().by = match_.toMove();
                continue;
            }
            const RigTable::Chain* exit = move.kind == grasshopper ? exitAt(move.to) : nullptr;
            if (exit == nullptr) {
                return {stray(move.text)};
            }
            sequels.push_back(onward(move.text, move.to, {exit, 1}));
        }
        if (std::ranges::any_of(freeSpiders_, [&](ElementId hex) { return waitsToBegin(hex); })) {
            return sequels;
        }
        const Board& now = match_.board();
        for (const RigTable::Chain& chain : table_.chains) {
            if (chain.way.in && chain.way.side == match_.toMove() &&
                !now.stack(ElementId::of(chain.end)).empty()) {
                const Cell landing = landingOf(now, chain.end, Cell() - chain.way.outward);
                sequels.push_back(onward(jumpText(chain.end, landing), landing, {&chain}));
            }
        }
        return sequels;
    }

    bool hasMoved(const InnerMove& move) const {
        const std::string arrival = move.text.substr(0, move.text.find('>')).insert(0, ">");
        return std::ranges::any_of(
            match_.line(), [&](const std::string& made) { return made.ends_with(arrival); });
    }

    /// A free Ant is nearly always a fault, so it carries the play only along a marked walk.
    bool mayCarry(const InnerMove& move) const {
        const std::vector<ElementId> walk = {ElementId::of(move.from), ElementId::of(move.to)};
        return move.kind == grasshopper || move.kind == spider ||
               (move.kind == ant && walk == walk_);
    }

    std::vector<Sequel> sequelsUnderWay(const Trip& before) {
        const Trip trip{before.entry, before.tempo + 1};
        const Side mover = match_.toMove();
        const Choices choices = sortMoves();
        std::vector<Sequel> sequels;
        if (!choices.winning.empty()) {
            sequels = {ending(choices.winning.front().text, trip, mover)};
        } else if (!choices.open.empty()) {
            for (const InnerMove& move : choices.open) {
                if (!mayCarry(move) || hasMoved(move)) {
                    return {stray(move.text)};
                }
                sequels.push_back(onward(move.text, move.to, trip));
            }
        } else if (!choices.fatal.empty()) {
            sequels = {ending(choices.fatal.front().text, trip, opponent(mover))};
        } else {
            // With no move at all a side would pass, and that loses nothing.
            return {stray(play_.waitingMove())};
        }
        for (Sequel& sequel : sequels) {
            sequel.by = mover;
        }
        return sequels;
    }

    RigTable table_;
    RigMatch play_;
    Match& match_;
    std::vector<ElementId> freeSpiders_;
    std::vector<ElementId> walk_;
    std::map<Key, Trip> trips_;
    std::map<std::pair<Key, Key>, std::string> steps_;
};

}  // namespace

std::unique_ptr<Rig> makeRig(const Gadget& gadget, Budget& budget) {
    return std::make_unique<HiveRig>(gadget, budget);
}

}  // namespace gadgetry::hive
