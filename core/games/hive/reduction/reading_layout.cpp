#include "core/games/hive/reduction/reading_layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/games/hive/reduction/drafting.hpp"

// A join takes its side wire at 60 degrees only from the north-west or the south-east. So all of
// this is laid out with the lanes above the quantifiers, and mirrored in the end.
namespace gadgetry::hive::layout {
namespace {

constexpr Heading east = Heading::East;
constexpr Heading west = Heading::West;
constexpr Heading up = Heading::NorthWest;
constexpr Heading down = Heading::SouthEast;

/// The ports of a chooser that is entered heading east, and those of a join.
constexpr int downExit = 1;
constexpr int upExit = 2;
constexpr int sideEntry = 0;
constexpr int throughEntry = 1;
constexpr int joinExit = 2;

Waypoint turnAt(Cell at, Heading onward) {
    return {Waypoint::Kind::Turn, at, onward};
}

Waypoint gapAt(Cell at, bool mirrored) {
    return {.kind = Waypoint::Kind::Gap, .at = at, .mirrored = mirrored};
}

Waypoint switcherAt(Cell at, bool mirrored) {
    return {.kind = Waypoint::Kind::Switcher, .at = at, .mirrored = mirrored};
}

Waypoint spareAt(Cell at, bool mirrored = false) {
    return {.kind = Waypoint::Kind::Spare, .at = at, .mirrored = mirrored};
}

/// The room that gadgets take along a wire, and that between rows and between lanes.
struct Pitches {
    int corner = 0;
    int switcher = 0;
    int gap = 0;
    int row = 0;
    int lane = 0;

    /// Between the claims of two literals.
    int column() const { return corner + switcher + gap; }
};

class ReadingLayout {
public:
    ReadingLayout(const Network& network, const ReadingOrder& order, const Stencils& stencils,
                  Pitches pitches)
        : network_(network),
          order_(order),
          stencils_(stencils),
          pitch_(pitches),
          drafting_(network, stencils),
          top_(-pitches.row) {}

    Assembly build() {
        if (network_.stations.front().device == Device::Start) {
            drafting_.place(0, east, {});
            open_ = {{0, 0}, {spareAt({pitch_.corner + 2, 0})}};
            x_ = pitch_.corner + pitch_.switcher + 2;
        }
        for (const ReadingOrder::Variable& variable : order_.variables) {
            if (variable.approach && *variable.approach != firstPassage()) {
                returnToMiddleRow();
            }
            if (variable.merge) {
                addDiamond(variable, *variable.merge);
            } else {
                addSpiderQuantifier(variable);
            }
        }
        for (const ReadingOrder::Clause& clause : order_.clauses) {
            addClause(clause);
        }
        for (int index = 0; index < countOf(lanes_); ++index) {
            addLane(index);
        }
        return drafting_.finish();
    }

private:
    /// A passage that has been begun.
    struct Lead {
        Terminal from;
        std::vector<Waypoint> way = {};
    };

    /// The wire of a literal's lane comes down at `x`, and then takes `way` to its tester.
    struct LaneEnd {
        const ReadingOrder::Lane* lane = nullptr;
        int x = 0;
        std::vector<Waypoint> way = {};
        Terminal tester = {};
    };

    struct Claim {
        int x = 0;
        Lead lead;
    };

    int firstPassage() const {
        const Station& first = network_.stations.front();
        return first.device == Device::Start ? first.out.front() : -1;
    }

    int goalOf(int passage) const { return network_.passages[passage].to; }

    void arrive(int passage) {
        drafting_.lay(passage, open_.from, open_.way, {goalOf(passage), 0});
    }

    void returnToMiddleRow() {
        open_.way.insert(open_.way.end(), {turnAt({x_, y_}, up), turnAt({x_, 0}, east),
                                           spareAt({x_ + pitch_.corner + 1, 0})});
        x_ += pitch_.corner + pitch_.switcher + 1;
        y_ = 0;
    }

    /// True takes the lower row. Its test crosses the upper one, which makes a second cycle.
    void addDiamond(const ReadingOrder::Variable& variable, int merge) {
        const int row = pitch_.row;
        const int chooser = variable.station;
        drafting_.place(chooser, east, {x_, 0});
        if (variable.approach) {
            arrive(*variable.approach);
        }
        const auto& [ifTrue, ifFalse] = variable.branches;
        const bool isTested = ifTrue.size() + ifFalse.size() > 2;
        const int first = x_ + pitch_.corner + 2;
        const int trueTest = first + (isTested ? pitch_.gap : 0);
        const int falseTest = trueTest + pitch_.corner + pitch_.switcher - 2;
        const int end = trueTest + pitch_.gap + pitch_.switcher + (isTested ? pitch_.corner : 0);
        const int lowerGap = trueTest + (pitch_.gap + (isTested ? 1 : -1) * pitch_.corner) / 2;
        const int lastSpare = end - (pitch_.corner + pitch_.switcher) / 2;
        drafting_.place(merge, down, {end, row});

        Lead lower{{chooser, downExit}, {turnAt({x_, row}, east)}};
        Lead upper{{chooser, upExit}, {turnAt({x_, -row}, east)}};
        if (ifTrue.size() == 2) {
            lower.way.push_back(spareAt({first, row}, true));
            upper.way.push_back(gapAt({first + (pitch_.gap - pitch_.corner) / 2 + 2, -row}, false));
            lower = passTest(lower, ifTrue.front(), {trueTest, row}, variable.lanes[0]);
        }
        if (ifFalse.size() == 2) {
            upper.way.push_back(spareAt({falseTest - pitch_.corner, -row}));
            upper = passTest(upper, ifFalse.front(), {falseTest, -row}, variable.lanes[1]);
        }
        if (isTested) {
            endLanes(variable, trueTest, falseTest);
        }
        lower.way.insert(lower.way.end(),
                         {gapAt({lowerGap, row}, true), spareAt({lastSpare, row})});
        upper.way.insert(upper.way.end(), {spareAt({lastSpare, -row}), turnAt({end, -row}, down)});
        drafting_.lay(ifTrue.back(), lower.from, lower.way, {merge, throughEntry});
        drafting_.lay(ifFalse.back(), upper.from, upper.way, {merge, sideEntry});
        open_ = {{merge, joinExit}};
        x_ = end + pitch_.corner + 2;
        y_ = row;
        top_ = std::min(top_, -row - pitch_.lane / 4);
    }

    Lead passTest(const Lead& lead, int passage, Cell at, const ReadingOrder::Lane& lane) {
        const int join = goalOf(passage);
        drafting_.place(join, down, at);
        drafting_.lay(passage, lead.from, lead.way, {join, throughEntry});
        testers_[&lane] = {join, sideEntry};
        return {{join, joinExit}};
    }

    /// A literal that nothing claims keeps its lane's room.
    void endLanes(const ReadingOrder::Variable& variable, int trueX, int falseX) {
        for (const int value : {0, 1}) {
            const ReadingOrder::Lane* lane = &variable.lanes[value];
            lanes_.push_back({lane, value == 0 ? trueX : falseX, {}, testers_[lane]});
        }
    }

    void addSpiderQuantifier(const ReadingOrder::Variable& variable) {
        const int station = variable.station;
        const Stencil& stencil = stencils_.get(network_.stations[station].device, east);
        const auto [low, high] = boxOf(stencil);
        const int trueEntrance = variable.approach ? 1 : 0;
        // The true entrance faces away from the lanes, so its wire passes before the gadget.
        const int passing = x_ + 2;
        const int left =
            passing + pitch_.corner + pitch_.gap + 2 + low.x - stencil.ways[trueEntrance].tip.x;
        const Cell corner{std::max(passing + 3, left) - low.x,
                          variable.approach ? 0 : -(low.y + high.y) / 2};
        drafting_.place(station, east, corner + Cell{(low.x + high.x) / 2, (low.y + high.y) / 2});
        drafting_.pin(station);
        if (variable.approach) {
            arrive(*variable.approach);
        }
        const Cell ifTrue = drafting_.assembly().way(station, trueEntrance).tip;
        const Cell ifFalse = drafting_.assembly().way(station, trueEntrance + 1).tip;
        const int above = corner.y + low.y - pitch_.corner;
        const int below = corner.y + high.y + pitch_.corner;
        std::vector<Waypoint> round = {turnAt({passing, below}, east),
                                       turnAt({ifTrue.x, below}, up)};
        if (variable.approach) {
            round.insert(round.begin() + 1, gapAt({(passing + ifTrue.x) / 2, below}, true));
        }
        const auto& [trueLane, falseLane] = variable.lanes;
        addCap(trueLane, {ifTrue.x, below}, up, {station, trueEntrance});
        addCap(falseLane, {ifFalse.x, above}, down, {station, trueEntrance + 1});
        if (!trueLane.capped || !falseLane.capped) {
            lanes_.push_back({&trueLane, passing, round, {station, trueEntrance}});
            lanes_.push_back({&falseLane, ifFalse.x, {}, {station, trueEntrance + 1}});
        }
        top_ = std::min(top_, above);
        joinBranches(station, trueEntrance + 2, corner.x + high.x);
    }

    void addCap(const ReadingOrder::Lane& lane, Cell at, Heading heading, Terminal tester) {
        if (lane.capped) {
            const int cap = network_.passages[*lane.capped].from;
            drafting_.place(cap, heading, at);
            drafting_.lay(*lane.capped, {cap, 0}, {}, tester);
        }
    }

    /// Mirrored, the switcher and the gap shift their wire away from the other branch.
    void joinBranches(int quantifier, int trueExit, int right) {
        const Way lower = drafting_.assembly().way(quantifier, trueExit);
        const Way upper = drafting_.assembly().way(quantifier, trueExit + 1);
        const int end = right + pitch_.switcher + pitch_.gap + pitch_.corner / 2 + 1;
        const int join =
            drafting_.add(Device::Join, east, {end, lower.tip.y}, opponent(lower.side));
        drafting_.layBranch(
            quantifier, {quantifier, trueExit},
            {switcherAt({right + pitch_.switcher / 2 + 1, lower.tip.y}, true),
             gapAt({right + pitch_.switcher + pitch_.gap / 2 + 1, lower.tip.y}, true)},
            {join, sideEntry});
        drafting_.layBranch(quantifier, {quantifier, trueExit + 1},
                            {turnAt({end, upper.tip.y}, down)}, {join, throughEntry});
        x_ = end + pitch_.corner + 2;
        y_ = lower.tip.y + pitch_.lane;
        open_ = {{join, joinExit}, {turnAt({end, y_}, east)}};
    }

    /// The way to the later clauses goes on below this one's choosers.
    void addClause(const ReadingOrder::Clause& clause) {
        const int row = pitch_.row;
        const int entrance = x_ + pitch_.switcher;
        Lead later;
        Lead lead = open_;
        lead.way.push_back(spareAt({x_ - 1, y_}));
        if (clause.picker && clause.toPicker) {
            drafting_.place(*clause.picker, east, {entrance, y_});
            drafting_.lay(*clause.toPicker, lead.from, lead.way, {*clause.picker, 0});
            y_ = std::max(y_ + row, (countOf(clause.claims) - 1) * row) + pitch_.lane / 4;
            later = {{*clause.picker, downExit}, {turnAt({entrance, y_}, east)}};
            lead = {{*clause.picker, upExit}};
        } else {
            lead.way.push_back(turnAt({entrance, y_}, up));
        }
        Cell at{entrance + pitch_.corner + pitch_.switcher + 1, -row};
        if (clause.toChoosers.empty()) {
            at.x = entrance;
        } else {
            lead.way.push_back(turnAt({entrance, -row}, east));
        }
        for (int index = 0; index < countOf(clause.toChoosers); ++index) {
            const int chooser = goalOf(clause.toChoosers[index]);
            lead.way.push_back(spareAt(at - Cell{(pitch_.corner + pitch_.switcher) / 2, 0}));
            drafting_.place(chooser, east, at);
            drafting_.lay(clause.toChoosers[index], lead.from, lead.way, {chooser, 0});
            claims_[clause.claims[index]] = {at.x, {{chooser, upExit}}};
            lead = {{chooser, downExit}, {turnAt({at.x, at.y + row}, east)}};
            at = at + Cell{pitch_.column(), row};
        }
        if (!clause.toChoosers.empty()) {
            lead.way.push_back(turnAt(at, up));
            lead.way.back().isOfClause = true;
        }
        addLastClaim(clause, at.x, std::move(lead));
        open_ = later;
        x_ = at.x + pitch_.column() - pitch_.switcher;
    }

    void addLastClaim(const ReadingOrder::Clause& clause, int x, Lead lead) {
        const int claim = clause.claims.back();
        if (clause.toChoosers.empty()) {
            // One passage picks both the clause and its literal, so it needs more moves.
            lead.way.push_back(switcherAt({x, -pitch_.row}, false));
            lead.way.back().isOfClause = network_.stations[goalOf(claim)].device != Device::Stop;
        }
        if (network_.stations[goalOf(claim)].device == Device::Stop) {
            drafting_.place(goalOf(claim), up, {x, -pitch_.row - pitch_.corner - 3});
            drafting_.lay(claim, lead.from, lead.way, {goalOf(claim), 0});
        } else {
            claims_[claim] = {x, std::move(lead)};
        }
    }

    /// Between the clauses and the lanes there are two rows for switchers.
    int spareRow(int number) const { return top_ - pitch_.corner + 2 - number * pitch_.switcher; }

    /// The first lane is the farthest, so that none crosses the way down of another.
    int rowOfLane(int index) const {
        return spareRow(1) - pitch_.corner - 2 - (countOf(lanes_) - 1 - index) * pitch_.lane;
    }

    /// The gaps of a lane, by the claim after which each comes. They take turns to be mirrored.
    std::map<int, Waypoint> gapsOfLane(int index) const {
        std::set<int> met;
        const int last = claims_.at(lanes_[index].lane->claims.back()).x;
        for (int farther = 0; farther <= index; ++farther) {
            for (const int claim : lanes_[farther].lane->claims) {
                if (claims_.at(claim).x <= last) {
                    met.insert(claims_.at(claim).x);
                }
            }
        }
        std::map<int, Waypoint> gaps;
        for (const int x : met) {
            const int offset = (pitch_.corner + pitch_.gap) / 2 + pitch_.switcher;
            gaps.emplace(x, gapAt({x - offset, rowOfLane(index)}, gaps.size() % 2 == 0));
        }
        return gaps;
    }

    Lead claimUpToLanes(int claim) const {
        auto [x, lead] = claims_.at(claim);
        lead.way.insert(lead.way.end(),
                        {spareAt({x, spareRow(0)}), spareAt({x, spareRow(1)}, true)});
        return lead;
    }

    /// A switcher after each join undoes its change of colour and its shift, so that the rest of
    /// the lane is the same with the join and without it.
    void addLane(int index) {
        const LaneEnd& end = lanes_[index];
        const ReadingOrder::Lane& lane = *end.lane;
        if (lane.claims.empty()) {
            return;
        }
        const int y = rowOfLane(index);
        const Side colour =
            opponent(drafting_.assembly().way(end.tester.part, end.tester.port).side);
        std::map<int, Waypoint> gaps = gapsOfLane(index);
        int passage = lane.claims.back();
        Lead lead = claimUpToLanes(passage);
        lead.way.push_back(turnAt({claims_.at(passage).x, y}, west));
        const auto passGapsUpTo = [&](int x) {
            while (!gaps.empty() && gaps.rbegin()->first > x) {
                lead.way.push_back(gaps.extract(gaps.rbegin()->first).mapped());
            }
        };
        for (int place = countOf(lane.joins) - 1; place >= 0; --place) {
            const int join = lane.joins[place];
            const int x = claims_.at(lane.claims[place]).x;
            passGapsUpTo(x);
            drafting_.place(join, up, {x, y}, colour);
            drafting_.lay(passage, lead.from, lead.way, {join, throughEntry});
            const Lead side = claimUpToLanes(lane.claims[place]);
            drafting_.lay(lane.claims[place], side.from, side.way, {join, sideEntry});
            passage = lane.stretches[place];
            lead = {{join, joinExit},
                    {switcherAt({x - (pitch_.corner + pitch_.switcher) / 2, y}, false)}};
        }
        passGapsUpTo(end.x);
        lead.way.insert(lead.way.end(), {turnAt({end.x, y}, down), spareAt({end.x, spareRow(1)})});
        lead.way.insert(lead.way.end(), end.way.begin(), end.way.end());
        drafting_.lay(passage, lead.from, lead.way, end.tester);
        drafting_.pinAt({end.x, y});
    }

    const Network& network_;
    const ReadingOrder& order_;
    const Stencils& stencils_;
    Pitches pitch_;
    Drafting drafting_;
    /// The passage that leads on along the row, and where it has got to.
    Lead open_;
    int x_ = 0;
    int y_ = 0;
    /// The highest row that a quantifier or a clause has a wire in.
    int top_;
    std::map<const ReadingOrder::Lane*, Terminal> testers_;
    std::vector<LaneEnd> lanes_;
    /// By passage.
    std::map<int, Claim> claims_;
};

}  // namespace

Assembly layOutInReadingOrder(const Network& network, const ReadingOrder& order,
                              const Stencils& stencils) {
    // The built-in gadgets fit with nothing extra. A stand-in may be larger.
    for (int extra = 0; extra <= 4 * stencilReach; extra += 1 + extra / 2) {
        const Pitches pitches{.corner = 11 + extra,
                              .switcher = 10 + extra,
                              .gap = 17 + extra,
                              .row = 12 + extra,
                              .lane = 15 + extra};
        Assembly assembly = ReadingLayout(network, order, stencils, pitches).build();
        if (isKeptApart(assembly)) {
            assembly.isMirrored = true;
            return assembly;
        }
    }
    refuse(msg("hive", "The gadgets are too large to be kept apart."));
}

}  // namespace gadgetry::hive::layout
