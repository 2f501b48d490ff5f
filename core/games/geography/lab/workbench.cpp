#include "core/games/geography/lab/workbench.hpp"

#include "core/base/limits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/games/geography/geography.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::geography {

namespace {

bool hasArrow(const Board& board, ElementId node, ElementId Edge::* end) {
    return std::ranges::any_of(board.edges(),
                               [&](const auto& entry) { return entry.second.*end == node; });
}

/// The outside is a start node and, for each way in, a spare node that passes the turn. Every way
/// out leads back to all of them.
class GeographyRig final : public Rig {
public:
    GeographyRig(const Gadget& gadget, const Workbench& workbench) : board_(gadget.board) {
        for (const Port& port : gadget.design.ports) {
            if (workbench.roleOf(gadget, port) == PortRole::Indicator) {
                indicators_.push_back(port);
            } else {
                (hasArrow(board_, port.at, &Edge::from) ? entries_ : exits_).push_back(port);
            }
        }
        placePorts(gadget);
        closeBoard();
        match_ = orRefuse(game().start(board_, Depiction::On));
    }

    const Board& board() const override { return board_; }

    Key start() override { return remember({}); }

    void expand(const Key& key, const RigVisitor& visit) override {
        const Trip trip = trips_.at(key);
        orRefuse(match_->goTo(trip.line));
        if (trip.entry == nullptr) {
            enterEachWay(trip, visit);
            return;
        }
        const Side mover = match_->toMove();
        for (const std::string& move : match_->legalMoves()) {
            orRefuse(match_->play(move));
            arrive({{}, trip.entry, trip.tempo + 1}, mover, visit);
            match_->undo();
        }
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        std::vector<Line> steps;
        for (std::size_t step = 1; step < path.size(); ++step) {
            // A state may have been met first along another line, but its last move is the token's
            // node.
            const Line& line = trips_.at(path[step]).line;
            const bool passes = trips_.at(path[step - 1]).entry == nullptr &&
                                line.size() == trips_.at(path[step - 1]).line.size() + 2;
            steps.emplace_back(line.end() - (passes ? 2 : 1), line.end());
        }
        return steps;
    }

    std::vector<Attempt> attemptsIn(const Key& key, Match& match) override {
        const bool isInside = trips_.at(key).tempo > 0;
        const std::vector<Patch::Motion> motions =
            isInside ? match.lastPatch().motions() : std::vector<Patch::Motion>();
        if (motions.empty()) {
            return {};
        }
        const Patch::Motion& last = motions.front();
        const Result<Line> back = match.approach(last.from);
        if (back) {
            return {};
        }
        return {{.title = msg("geography", "Go back"),
                 .refused = {last.to, last.from},
                 .rule = back.error().cause}};
    }

private:
    struct Trip {
        Line line;
        /// Null outside the gadget.
        const Port* entry = nullptr;
        int tempo = 0;
    };

    const std::string& nameOf(ElementId node) const { return board_.nodes().at(node).name; }

    void closeBoard() {
        NamePool names;
        Point low{limits::coordinate, limits::coordinate};
        for (const auto& [id, node] : board_.nodes()) {
            names.reserve(node.name);
            low = {std::min(low.x, node.position.value_or(Point()).x),
                   std::min(low.y, node.position.value_or(Point()).y)};
        }
        BoardEdit edit(board_);
        if (const std::optional<ElementId> old = board_.find(token)) {
            edit.setStack(*old, {});
        }
        edit.setSetting(secondToMove, std::nullopt);
        std::vector<ElementId> outer = {edit.addNode({names.like("start"), low - Point{120, 120}})};
        edit.setStack(outer.front(), {{token}});
        for (const Port& exit : exits_) {
            outer.push_back(exit.at);
        }
        for (const Port& entry : entries_) {
            const Point beside =
                board_.nodes().at(entry.at).position.value_or(Point()) - Point{70, -45};
            spares_.push_back(edit.addNode({names.like("pass." + entry.name), beside, " "}));
            edit.addEdge({spares_.back(), entry.at, true});
            for (const ElementId from : outer) {
                // With one way in nobody comes back, and the drawing is clearer without these.
                if (from == outer.front() || entries_.size() > 1) {
                    edit.addEdge({from, spares_.back(), true});
                    edit.addEdge({from, entry.at, true});
                }
            }
        }
    }

    Key remember(Trip trip) {
        Key key = match_->key();
        appendToKey(key, trip.entry == nullptr ? -1 : trip.entry->at.index);
        appendToKey(key, trip.tempo);
        trip.line = match_->line();
        trips_.try_emplace(key, std::move(trip));
        return key;
    }

    void enterEachWay(const Trip& trip, const RigVisitor& visit) {
        const Side outsider = match_->toMove();
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            Line line = trip.line;
            if (entries_[index].mover == outsider) {
                line.push_back(nameOf(spares_[index]));
            }
            line.push_back(nameOf(entries_[index].at));
            if (match_->goTo(line)) {
                arrive({{}, &entries_[index], 0}, std::nullopt, visit);
            }
        }
    }

    void arrive(const Trip& trip, std::optional<Side> mover, const RigVisitor& visit) {
        const auto exit = std::ranges::find(exits_, match_->board().find(token), &Port::at);
        if (exit == exits_.end() && match_->outcome() == Outcome::Open) {
            visit({remember(trip), nullptr, mover});
            return;
        }
        Event event{.name = trip.entry->name + ">", .tempo = trip.tempo};
        if (exit != exits_.end()) {
            event.name += exit->name;
        } else {
            event.winner = opponent(match_->toMove());
            event.name += event.winner == Side::First ? "first" : "second";
        }
        for (const Port& port : indicators_) {
            event.shows[port.name] = !match_->board().stack(port.at).empty();
        }
        visit({remember({}), &event, mover});
    }

    Board board_;
    std::vector<Port> entries_;
    std::vector<Port> exits_;
    std::vector<Port> indicators_;
    std::vector<ElementId> spares_;
    std::unique_ptr<Match> match_;
    std::map<Key, Trip> trips_;
};

class GeographyWorkbench final : public Workbench {
public:
    const Options& options() const override {
        static const Options options{
            .portHelp =
                msg("geography",
                    "Click a node to make it a port. With no arrow into it, it is a way in; with "
                    "none out of it, a way out; any other shows whether it is marked."),
            .legend = msg("geography",
                          "a → b enters by a and leaves by b. a → first enters by a, and First "
                          "wins inside. Moves that lose needlessly are left out."),
            .contracts = {StandardContract::Choice, StandardContract::Join},
            .starter = "geography/choice",
            .movers = true,
            .words = {.firstWins = msg("geography", "Second is stuck, so First wins."),
                      .secondWins = msg("geography", "First is stuck, so Second wins."),
                      .readings = msg("geography", "Marked now: %1.")}};
        return options;
    }

    PortRole roleOf(const Gadget& gadget, const Port& port) const override {
        return hasArrow(gadget.board, port.at, &Edge::from) &&
                       hasArrow(gadget.board, port.at, &Edge::to)
                   ? PortRole::Indicator
                   : PortRole::Way;
    }

    void forEachRig(const Gadget& gadget, Budget& /*budget*/, const RigUser& use) const override {
        GeographyRig rig(gadget, *this);
        use(rig);
    }

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("geography",
                   "Every play of both sides was explored by the rules, in a rig that brings the "
                   "token to the ways in, in any order.");
    }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& /*gadget*/) const override { return {}; }
};

}  // namespace

const Workbench& workbench() {
    static const GeographyWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::geography
