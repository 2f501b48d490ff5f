#include "core/games/tumbleweed/reduction/guide.hpp"

#include <algorithm>

#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/tumbleweed/reduction/protocol.hpp"
#include "core/games/tumbleweed/reduction/race.hpp"
#include "core/games/tumbleweed/reduction/tactics.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

Message offenceText(Offence offence) {
    switch (offence) {
        case Offence::RedStrayed:
            return msg("tumbleweed",
                       "Red left the protocol at move %1. Its first move without a threat frees "
                       "White to take γ in a clause that Red has not entered.");
        case Offence::WhiteSkippedVariable:
            return msg("tumbleweed",
                       "White left the protocol at move %1: it took no variable, "
                       "which lets Red take more than half and lead by 2α.");
        case Offence::WhiteIgnoredThreat:
            break;
    }
    return msg("tumbleweed",
               "White left the protocol at move %1: it left a threat standing, which "
               "lets Red into the territory β.");
}

Message phaseText(Phase phase, const Race& race) {
    switch (phase) {
        case Phase::Variables:
            return msg("tumbleweed", "Phase I: the sides take variables in turn. Free: %1.")
                .arg(countOf(race.freeColumns()));
        case Phase::Clauses:
            if (race.threat() || race.allEntered() || race.nextAdvance()) {
                return msg("tumbleweed",
                           "Phase II: Red climbs the columns of its variables and "
                           "enters the clauses, each time with a threat.");
            }
            return msg("tumbleweed",
                       "Phase II: Red has no variable in a clause that it has not "
                       "entered. When its threats run out, White takes that γ.");
        case Phase::RedIsThrough:
            return msg("tumbleweed",
                       "The protocol is over: Red has entered every clause, and can "
                       "take every γ. What is left is to fill the territories.");
        case Phase::RedIsStuck:
            break;
    }
    return msg("tumbleweed",
               "The protocol is over: Red could not enter every clause, which left "
               "White free to take a γ. What is left is to fill the territories.");
}

class RaceGuide final : public Guide {
public:
    RaceGuide(const Board& source, Layout layout, Board start)
        : source_(source), layout_(std::move(layout)), start_(std::move(start)) {}

    std::optional<Line> read(const Match& target) const override {
        const Protocol protocol = protocolOf(target);
        return protocol.offence ? std::nullopt : std::optional(sourceLine(protocol));
    }

    bool punishes() const override { return true; }

    Line follow(Match& target, const Adviser& adviser) const override {
        const Line& line = target.line();
        const std::optional<std::string> move = tacticalMove(
            layout_, target.board(), colourOf(target.toMove()),
            line.size() < 2 ? std::nullopt : placementOf(line[line.size() - 2]),
            [&](const std::vector<const Column*>& free) { return advised(target, adviser, free); });
        return move ? Line{*move} : Line();
    }

    std::optional<Commentary> comment(const Match& target) const override {
        if (target.outcome() != Outcome::Open) {
            return std::nullopt;
        }
        const Protocol protocol = protocolOf(target);
        const Race race(layout_.grid, target.board());
        Commentary commentary{protocol.offence
                                  ? offenceText(*protocol.offence).arg(protocol.offendingMove)
                                  : phaseText(protocol.phase, race)};
        if (const std::optional<Threat> threat = race.threat()) {
            commentary.threats = {ElementId::of(threat->target)};
            if (target.toMove() == Side::Second) {
                std::ranges::transform(threat->replies, std::back_inserter(commentary.replies),
                                       ElementId::of);
            }
            commentary.text =
                (commentary.replies.empty() ? msg("tumbleweed", "%1 Red's way to β is open at %2.")
                                            : msg("tumbleweed",
                                                  "%1 Red threatens to reach β by %2, and "
                                                  "White must block."))
                    .arg(commentary.text)
                    .arg(placementText(threat->target));
        } else if (!protocol.offence && protocol.phase == Phase::Variables &&
                   target.toMove() == Side::Second) {
            for (const Column* column : race.freeColumns()) {
                commentary.threats.push_back(ElementId::of(column->foot));
                commentary.replies.push_back(ElementId::of(column->flank()));
            }
        }
        return commentary;
    }

private:
    Protocol protocolOf(const Match& target) const {
        return readProtocol(layout_.grid, start_, target.line());
    }

    /// The source's play ends when it is decided, though the board's goes on to the last variable.
    Line sourceLine(const Protocol& protocol) const {
        Line line;
        schaefer::SchaeferRules::State state = source_.initial();
        for (const Variable variable : protocol.taken) {
            if (source_.outcome(state) != Outcome::Open) {
                break;
            }
            line.push_back(schaefer::SchaeferRules::text(state, variable));
            schaefer::SchaeferRules::make(state, variable);
        }
        return line;
    }

    bool isDecided(const Protocol& protocol) const {
        schaefer::SchaeferRules::State state = source_.initial();
        for (const Variable variable : protocol.taken) {
            schaefer::SchaeferRules::make(state, variable);
        }
        return source_.outcome(state) != Outcome::Open;
    }

    /// Where the source's play has ended or been left, any variable is as good as another.
    const Column* advised(const Match& target, const Adviser& adviser,
                          const std::vector<const Column*>& free) const {
        const Protocol protocol = protocolOf(target);
        const bool redsTurn = protocol.taken.size() % 2 == 0;
        if (!protocol.takenInTurn || redsTurn != (target.toMove() == Side::First) ||
            isDecided(protocol)) {
            return free.front();
        }
        const std::optional<Advice> advice = adviser(sourceLine(protocol));
        // On the board a pass loses an α or a γ, so it does not stand for the source's.
        if (!advice || advice->move == schaefer::passText) {
            return nullptr;
        }
        const auto named = std::ranges::find_if(free, [&](const Column* column) {
            return std::to_string(column->variable.value) == advice->move;
        });
        return named == free.end() ? free.front() : *named;
    }

    schaefer::SchaeferRules source_;
    Layout layout_;
    Board start_;
};

}  // namespace

std::shared_ptr<const Guide> makeGuide(const Board& source, Layout layout, Board board) {
    return std::make_shared<RaceGuide>(source, std::move(layout), std::move(board));
}

}  // namespace gadgetry::tumbleweed
