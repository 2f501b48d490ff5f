#include "core/games/tumbleweed/lab/rig.hpp"

#include <algorithm>
#include <map>

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/games/tumbleweed/solver/access.hpp"

namespace gadgetry::tumbleweed {
namespace {

class RaceRig final : public Rig {
public:
    RaceRig(const Gadget& gadget, Budget& budget)
        : board_(rigBoardOf(gadget)), field_(board_), arena_(field_), lineEnds_(arena_.size()) {
        placePorts(gadget);
        for (const Port& port : gadget.design.ports) {
            const auto site = std::ranges::find(arena_.sites(), field_.spotOf(port.at.cell()),
                                                [this](Site one) { return arena_.spotOf(one); });
            if (site != arena_.sites().end()) {
                portsByKind_[kindOf(gadget.board, port)].emplace(*site, port);
            }
        }
        for (const auto& [site, port] : portsByKind_[PortKind::Line]) {
            lineEnds_.add(site);
        }
        for (const auto& [site, port] : portsByKind_[PortKind::Territory]) {
            for (const Colour taker : {Colour::Red, Colour::White}) {
                goals_.push_back({port.name, port.at.cell(), taker,
                                  Access(arena_, site, taker, lineEnds_, budget)});
            }
        }
    }

    const Board& board() const override { return board_; }

    Key start() override { return remember(); }

    void expand(const Key& key, const RigVisitor& visit) override {
        if (!positions_.contains(key)) {
            return;
        }
        arena_ = positions_.at(key);
        sequels_.clear();
        for (const Colour mover : {Colour::Red, Colour::White}) {
            showStones(mover);
            judgeMoves(mover);
        }
        for (const Sequel& sequel : sequels_) {
            steps_.try_emplace({key, sequel.next}, sequel.moves);
            visit({sequel.next, &sequel.event});
        }
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        std::vector<Line> lines;
        Colour turn = Colour::Red;
        for (std::size_t step = 1; step < path.size(); ++step) {
            Line& line = lines.emplace_back();
            for (const auto& [mover, site] : steps_.at({path[step - 1], path[step]})) {
                if (mover != turn) {
                    line.emplace_back(passText);
                }
                line.push_back(textOf(site));
                turn = rival(mover);
            }
        }
        return lines;
    }

    std::vector<Attempt> attemptsIn(const Key& /*key*/, Match& match) override {
        std::vector<Attempt> attempts;
        for (const auto& [site, port] : portsByKind_[PortKind::Move]) {
            const Line wait = port.mover == match.toMove() ? Line() : Line{std::string(passText)};
            if (!wait.empty() && !match.play(wait.front())) {
                continue;
            }
            const bool isOpen = match.outcome() == Outcome::Open;
            if (const Result<Line> stone = match.approach(port.at); isOpen && !stone) {
                attempts.push_back({.title = msg("tumbleweed", "%1 tries to play on %2")
                                                 .arg(descriptor().side(port.mover).name)
                                                 .arg(port.name),
                                    .moves = wait,
                                    .refused = {port.at},
                                    .rule = stone.error().cause});
            }
            if (!wait.empty()) {
                match.undo();
            }
        }
        return attempts;
    }

private:
    using Moves = std::vector<std::pair<Colour, Site>>;

    /// One side's way into one territory.
    struct Goal {
        std::string territory;
        Cell cell;
        Colour taker;
        Access access;
    };

    enum class Standing : std::uint8_t { Nothing, Threatens, Holds };

    /// What a move has newly done for its side. A threat comes before what it secures.
    struct Effect {
        Site site;
        Stone stone;
        Goal* goal = nullptr;
        Standing standing = Standing::Nothing;
    };

    struct Sequel {
        Key next;
        Event event;
        Moves moves;
    };

    Cell cellOf(Site site) const { return field_.cellOf(arena_.spotOf(site)); }

    std::string textOf(Site site) const { return placementText(cellOf(site)); }

    Key remember() {
        Key key;
        arena_.appendStones(key);
        positions_.try_emplace(key, arena_);
        return key;
    }

    static Standing standingOf(Goal& goal) {
        if (!goal.access.asFirst()) {
            return Standing::Nothing;
        }
        return goal.access.asSecond() ? Standing::Holds : Standing::Threatens;
    }

    Effect effectOf(Site site, Stone stone) {
        Effect effect{site, stone};
        for (Goal& goal : goals_) {
            if (goal.taker != stone.colour()) {
                continue;
            }
            const Standing before = standingOf(goal);
            const TrialStone trial(arena_, site, stone);
            const Standing after = standingOf(goal);
            if (after > before && effect.standing != Standing::Threatens) {
                effect = {site, stone, &goal, after};
            }
        }
        return effect;
    }

    Readings readings() {
        Readings shown;
        for (Goal& goal : goals_) {
            if (standingOf(goal) == Standing::Holds) {
                shown[goal.territory] = goal.taker == Colour::Red;
            }
        }
        for (const auto& [site, port] : portsByKind_[PortKind::Line]) {
            // One of the red stones that the end of a line sees is the rig's own.
            shown[port.name] = arena_.sight(site, Colour::Red) > 1;
        }
        return shown;
    }

    void offer(const std::string& name, const Moves& moves) {
        sequels_.push_back(
            {remember(), {.name = name, .shows = readings(), .tempo = countOf(moves)}, moves});
    }

    /// The nearest reply that keeps the territory or, if there is none, all that block it.
    void offerReplies(const std::string& name, Site threat, Goal& goal) {
        const Colour defender = rival(goal.taker);
        Goal& defence = *std::ranges::find_if(goals_, [&](const Goal& other) {
            return other.territory == goal.territory && other.taker == defender;
        });
        std::vector<std::pair<Site, Stone>> blocking;
        std::vector<std::pair<Site, Stone>> keeping;
        for (const Site site : arena_.sites()) {
            const std::optional<Stone> stone = arena_.placement(site, defender);
            if (!stone || lineEnds_.has(site)) {
                continue;
            }
            const TrialStone trial(arena_, site, *stone);
            if (!goal.access.asFirst()) {
                (defence.access.asSecond() ? keeping : blocking).emplace_back(site, *stone);
            }
        }
        if (!keeping.empty()) {
            keeping = {std::ranges::min(keeping, {}, [&](const auto& reply) {
                return hexDistance(cellOf(reply.first), goal.cell);
            })};
        }
        for (const auto& [site, stone] : keeping.empty() ? blocking : keeping) {
            const TrialStone trial(arena_, site, stone);
            offer(name, {{goal.taker, threat}, {defender, site}});
        }
    }

    void offerMove(const std::string& name, const Effect& effect) {
        const TrialStone trial(arena_, effect.site, effect.stone);
        if (effect.standing == Standing::Threatens) {
            offerReplies(name, effect.site, *effect.goal);
        } else {
            offer(name, {{effect.stone.colour(), effect.site}});
        }
    }

    void showStones(Colour mover) {
        const auto isOpenToWhite = [](Goal& goal) {
            return goal.taker == Colour::White && goal.access.asFirst();
        };
        if (mover == Colour::White && std::ranges::any_of(goals_, isOpenToWhite)) {
            return;
        }
        for (const auto& [site, port] : portsByKind_[PortKind::Line]) {
            const Stone stone(mover, arena_.sight(site, mover));
            if (!arena_[site].empty()) {
                continue;
            }
            if (mover == Colour::Red) {
                offerMove("+" + port.name, {site, stone});
            } else {
                offerMove("-" + port.name, effectOf(site, stone));
            }
        }
    }

    /// Securing elsewhere what a side can secure on a port of its own is no news.
    void judgeMoves(Colour mover) {
        const std::map<Site, Port>& ports = portsByKind_[PortKind::Move];
        const auto isOwnPort = [&](Site site) {
            return ports.contains(site) && colourOf(ports.at(site).mover) == mover;
        };
        const std::vector<Effect> effects = effectsOf(mover);
        for (const Effect& effect : effects) {
            const auto doesTheSame = [&](const Effect& other) {
                return isOwnPort(other.site) && other.goal == effect.goal &&
                       other.standing == Standing::Holds;
            };
            if (effect.standing == Standing::Holds && !isOwnPort(effect.site) &&
                std::ranges::any_of(effects, doesTheSame)) {
                continue;
            }
            if (ports.contains(effect.site)) {
                offerMove(ports.at(effect.site).name + ">" + effect.goal->territory, effect);
            } else {
                offerStray(effect);
            }
        }
    }

    /// Of the moves that have any.
    std::vector<Effect> effectsOf(Colour mover) {
        std::vector<Effect> effects;
        for (const Site site : arena_.sites()) {
            const std::optional<Stone> stone = arena_.placement(site, mover);
            if (stone && !lineEnds_.has(site)) {
                effects.push_back(effectOf(site, *stone));
            }
        }
        std::erase_if(effects, [](const Effect& effect) { return effect.goal == nullptr; });
        return effects;
    }

    /// It is named after its cell, which no contract can speak of.
    void offerStray(const Effect& move) {
        sequels_.push_back({"stray " + textOf(move.site) + move.stone.byte(),
                            Event{textOf(move.site)},
                            {{move.stone.colour(), move.site}}});
    }

    Board board_;
    Field field_;
    Arena arena_;
    SiteSet lineEnds_;
    std::map<PortKind, std::map<Site, Port>> portsByKind_;
    std::vector<Goal> goals_;
    /// Play is not followed past a stray move, so its state has no position.
    std::map<Key, Arena> positions_;
    std::map<std::pair<Key, Key>, Moves> steps_;
    std::vector<Sequel> sequels_;
};

}  // namespace

std::unique_ptr<Rig> makeRig(const Gadget& gadget, Budget& budget) {
    return std::make_unique<RaceRig>(gadget, budget);
}

}  // namespace gadgetry::tumbleweed
