#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/games/spiders/reduction/comb_order.hpp"
#include "core/games/spiders/reduction/web_layout.hpp"

namespace gadgetry::spiders {

namespace {

/// Each leg leaves its lane at a height of its own, in an order that lets the combs nest.
class RowLayout {
public:
    RowLayout(const WebPlan& plan, CombOrder order)
        : plan_(plan), order_(std::move(order)), slots_(order_.flipped.size() * 2) {
        for (int term = 0; term < plan.terms(); ++term) {
            levels_.push_back(order_.levelsOf(plan.legs[term]));
            layout_.terms.push_back(
                {{}, {}, std::vector<std::vector<Point>>(plan.legs[term].size())});
            for (int leg = 0; leg < countOf(plan.legs[term]); ++leg) {
                slots_[order_.levelOf(plan.legs[term][leg].lane)][order_.onLeft[term] ? 1 : 0]
                    .push_back({term, leg});
            }
        }
        for (int level = 0; level < countOf(slots_); ++level) {
            for (std::vector<Slot>& side : slots_[level]) {
                std::ranges::sort(side, {}, [&](Slot slot) { return rankOf(slot.term, level); });
            }
        }
    }

    WebLayout run() {
        layout_.rows.resize(order_.flipped.size());
        layout_.lanes.resize(slots_.size());
        layout_.planar = order_.crossings == 0;
        for (int row = 0; row < plan_.rows(); ++row) {
            addRow(row);
        }
        if (layout_.planar) {
            addCombs();
        } else {
            addTermsInARow();
        }
        return std::move(layout_);
    }

private:
    struct Slot {
        int term;
        int leg;
    };

    static constexpr double combPitch = 150;

    double laneEnd() const {
        return WebLayout::gadgetRight + plan_.pieces() * WebLayout::pieceLength;
    }

    /// Of two combs with the same top and bottom, the one with legs between is the inner.
    std::tuple<int, int, int> sizeOf(int term) const {
        return {levels_[term].back() - levels_[term].front(), -countOf(levels_[term]), term};
    }

    /// First the combs that end here, inner ones first; last those that begin here, outer ones
    /// first.
    std::tuple<int, int, int, int> rankOf(int term, int level) const {
        if (order_.crossings > 0) {
            // All legs turn down, so the one that turns first is the lowest.
            return {-term, 0, 0, 0};
        }
        const auto [span, legs, number] = sizeOf(term);
        if (span > 0 && level == levels_[term].front()) {
            return {2, -span, -legs, -number};
        }
        return {span > 0 && level == levels_[term].back() ? 0 : 1, span, legs, number};
    }

    int centreLevelOf(int term) const { return levels_[term][(levels_[term].size() - 1) / 2]; }

    double heightOf(Slot slot, int level) const {
        return order_.crossings == 0 && centreLevelOf(slot.term) == level ? 64 : 22;
    }

    double heightOf(int level, std::size_t side) const {
        double height = 0;
        for (const Slot slot : slots_[level][side]) {
            height += heightOf(slot, level);
        }
        return height;
    }

    /// Gives the legs on one side of a level their first bend.
    void spread(int level, std::size_t side, double top) {
        const std::vector<Slot>& slots = slots_[level][side];
        for (std::size_t index = 0; index < slots.size(); ++index) {
            // Legs to the left turn round the lane's end, the outermost widest.
            const std::size_t fromGadget = level % 2 == 0 ? slots.size() - 1 - index : index;
            const double x = side == 0
                                 ? 56
                                 : -std::round(24 * (1 - static_cast<double>(fromGadget + 1) /
                                                             static_cast<double>(slots.size())));
            const double height = heightOf(slots[index], level);
            layout_.terms[slots[index].term].bends[slots[index].leg] = {
                {laneEnd() + x, top + height / 2}};
            top += height;
        }
    }

    void addRow(int row) {
        const int upper = 2 * row;
        const int lower = upper + 1;
        const bool flipped = order_.flipped[row];
        const double laneRoom = std::max(pieceReach(plan_) + 28, 45.0);
        const double apart = std::max({laneRoom, heightOf(upper, 0) / 2, heightOf(lower, 0) / 2});
        const double up =
            std::max(flipped ? WebLayout::gadgetDown : WebLayout::gadgetUp, apart + laneRoom) + 14;
        const double down =
            std::max(flipped ? WebLayout::gadgetUp : WebLayout::gadgetDown, apart + laneRoom);

        const double y =
            bottom_ + std::max(up + heightOf(upper, 1), apart + heightOf(upper, 0) / 2);
        bottom_ = y + std::max(down + heightOf(lower, 1), apart + heightOf(lower, 0) / 2) + 16;
        layout_.rows[row] = {{0, y}, flipped};
        for (const bool value : {true, false}) {
            const double side = value != flipped ? -1 : 1;
            const int level = order_.levelOf(laneOf(row, value));
            layout_.lanes[laneOf(row, value).value] = {
                apart > 90 ? std::vector<Point>{{200, y + side * 45}} : std::vector<Point>(),
                {WebLayout::gadgetRight, y + side * apart},
                {laneEnd(), y + side * apart}};
            spread(level, 0, y + side * apart - heightOf(level, 0) / 2);
            spread(level, 1, side < 0 ? y - up - heightOf(level, 1) : y + down);
        }
    }

    /// In their order, below the lanes, and spread out until the web is as wide as a screen.
    void addTermsInARow() {
        constexpr double legPitch = 26;
        constexpr double screenAspect = 2.2;
        constexpr double besideTerms = 650;
        const double spare = screenAspect * (bottom_ + 200) - laneEnd() - besideTerms;
        const double leastPitch = std::clamp(std::floor(spare / plan_.terms()), 110.0, 240.0);
        double left = laneEnd() + 80;
        for (int term = 0; term < plan_.terms(); ++term) {
            WebLayout::TermPlace& place = layout_.terms[term];
            const std::vector<int>& levels = levels_[term];
            const double pitch = std::max(leastPitch, legPitch * (countOf(levels) + 2));
            place.centre = {left + std::round(pitch / 2), bottom_ + 70};
            place.fly = place.centre + Point{0, 70};
            for (std::size_t leg = 0; leg < place.bends.size(); ++leg) {
                const auto above =
                    std::ranges::find(levels, order_.levelOf(plan_.legs[term][leg].lane)) -
                    levels.begin();
                const double x = place.centre.x + legPitch * ((countOf(levels) - 1) / 2.0 -
                                                              static_cast<double>(above));
                place.bends[leg].push_back({x, place.bends[leg].front().y});
                place.bends[leg].push_back({x, bottom_});
            }
            left += pitch;
        }
    }

    /// Inner combs first, each one track beyond those whose heights it shares.
    void addCombs() {
        std::vector<int> terms;
        for (int term = 0; term < plan_.terms(); ++term) {
            if (levels_[term].empty()) {
                bottom_ += 100;
                layout_.terms[term] = {
                    {laneEnd() + 90, bottom_ - 40}, {laneEnd() + 150, bottom_ - 40}, {}};
            } else {
                terms.push_back(term);
            }
        }
        std::ranges::sort(terms, {}, [this](int term) { return sizeOf(term); });

        struct Placed {
            bool onLeft;
            double top;
            double bottom;
            int track;
        };

        std::vector<Placed> placed;
        for (const int term : terms) {
            const auto [top, bottom] = std::ranges::minmax(
                layout_.terms[term].bends, {}, [](const auto& bends) { return bends.front().y; });
            Placed comb{order_.onLeft[term], top.front().y, bottom.front().y, 0};
            for (const Placed& inner : placed) {
                if (inner.onLeft == comb.onLeft && inner.top <= comb.bottom &&
                    comb.top <= inner.bottom) {
                    comb.track = std::max(comb.track, inner.track + 1);
                }
            }
            placed.push_back(comb);
            addComb(term, comb.track);
        }
    }

    void addComb(int term, int track) {
        WebLayout::TermPlace& place = layout_.terms[term];
        const double outwards = order_.onLeft[term] ? -1 : 1;
        const double x = order_.onLeft[term] ? -WebLayout::gadgetLeft - 90 - combPitch * track
                                             : laneEnd() + 130 + combPitch * track;
        const std::vector<int>& levels = levels_[term];
        const auto centre = std::ranges::find(levels, centreLevelOf(term));
        for (std::size_t leg = 0; leg < place.bends.size(); ++leg) {
            const auto own = std::ranges::find(levels, order_.levelOf(plan_.legs[term][leg].lane));
            const double y = place.bends[leg].front().y;
            if (own == centre) {
                place.centre = {x, y};
                continue;
            }
            // The outermost legs run straight to the centre, and the others come in at a slant.
            const auto beyond =
                static_cast<double>(own < centre ? own - levels.begin() : levels.end() - own - 1);
            place.bends[leg].push_back(
                {x - outwards * std::round(60 * beyond / static_cast<double>(levels.size())), y});
        }
        place.fly = place.centre + Point{outwards * 62, 0};
    }

    const WebPlan& plan_;
    CombOrder order_;
    std::vector<std::vector<int>> levels_;
    /// By level: the legs that leave it to the right, and those to the left.
    std::vector<std::array<std::vector<Slot>, 2>> slots_;
    double bottom_ = 0;
    WebLayout layout_;
};

}  // namespace

WebLayout layOutInRows(const WebPlan& plan, Budget& budget) {
    CombOrder order = chooseCombOrder(plan, budget);
    if (order.crossings > 0) {
        // With bridges anyway, the order of the formula matters more than their number.
        order = {std::vector<bool>(plan.rows()), std::vector<bool>(plan.terms()), order.crossings};
    }
    return RowLayout(plan, std::move(order)).run();
}

}  // namespace gadgetry::spiders
