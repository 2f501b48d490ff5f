#include "core/trace/schematic.hpp"

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/board/hex.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

Board threeClauses() {
    return boardOf(parse("forall x exists y forall z: (x|y|z) & (!x|!y|z) & (x|y|!z)"));
}

/// With so many variables, a web names the clauses and does not multiply them out.
Board threeClausesOfSevenVariables() {
    return boardOf(
        parse("forall x exists y forall z exists a b c d: (x|y|z) & (!x|!y|z) & (x|y|!z)"));
}

std::vector<Schematic::Shape> partsCalled(const Schematic& schematic, const std::string& label) {
    std::vector<Schematic::Shape> parts;
    std::ranges::copy_if(schematic.shapes, std::back_inserter(parts), [&](const auto& shape) {
        return shape.role == SchematicRole::Part && shape.name.label == label;
    });
    return parts;
}

/// From left to right, or else from top to bottom.
bool isReadInOrder(const Schematic& schematic, const std::vector<std::string>& labels) {
    std::vector<Point> centres;
    for (const std::string& label : labels) {
        const std::vector<Schematic::Shape> parts = partsCalled(schematic, label);
        if (parts.size() != 1) {
            return false;
        }
        centres.push_back(parts.front().centre);
    }
    const Area all = areaAround(centres);
    const bool isRow = all.high.x - all.low.x > all.high.y - all.low.y;
    return std::ranges::is_sorted(centres, {}, isRow ? &Point::x : &Point::y);
}

TEST(Schematic, EveryGameShowsEachQuantifierAndClauseOnceAndInOrder) {
    const std::vector<std::pair<std::string, std::string>> targets = {
        {"maze", ""},
        {"geography", ""},
        {"spiders", ""},
        {"hive", ""},
        {"hive", "spider-quantifiers"},
        {"ncl", ""},
        {"snowman", ""},
        {"doom", ""}};
    for (const auto& [game, route] : targets) {
        SCOPED_TRACE(testing::Message() << game << " " << route);
        const Chain chain = reduce(
            game == "spiders" ? threeClausesOfSevenVariables() : threeClauses(), game, route);
        const Schematic& schematic = *chain.links.back().schematic;
        EXPECT_TRUE(isReadInOrder(schematic, {"∀x", "∃y", "∀z"}));
        ASSERT_TRUE(isReadInOrder(schematic, {"C1", "C2", "C3"}));
        EXPECT_EQ(partsCalled(schematic, "C2").front().name.detail.english(), "¬x ∨ ¬y ∨ z");
        EXPECT_FALSE(schematic.wires.empty());
        for (const Schematic::Shape& part : schematic.shapes) {
            if (part.role == SchematicRole::Part) {
                EXPECT_EQ(schematic.partAt(part.centre), &part) << part.name.label;
            }
        }
    }
}

TEST(Schematic, HelpersAreToldApartAndWiresKeepTheirLiteralsThroughAStage) {
    const Chain web = reduce(threeClausesOfSevenVariables(), "spiders");
    EXPECT_TRUE(partsCalled(*web.links.back().schematic, "∀t1").at(0).name.isHelper);
    EXPECT_FALSE(partsCalled(*web.links.back().schematic, "∀x").at(0).name.isHelper);

    const Chain level = reduce(boardOf(parse("exists x: (x | x) & (x | !x)")), "snowman");
    const Schematic& schematic = *level.links.back().schematic;
    const auto wire = std::ranges::find(schematic.wires, "¬x",
                                        [](const auto& one) { return one.connection.label; });
    ASSERT_NE(wire, schematic.wires.end());
    EXPECT_EQ(wire->connection.tint, Tint(1));
    EXPECT_TRUE(wire->connection.isNegated);
    const Point quantifier = partsCalled(schematic, "∃x").at(0).centre;
    EXPECT_LT(distance(wire->connection.course.front(), quantifier),
              distance(wire->connection.course.back(), quantifier));
}

/// By the number of borders that a ray to the right crosses.
bool liesWithin(const std::vector<Polygon>& borders, Point point) {
    bool isInside = false;
    for (const Polygon& border : borders) {
        for (std::size_t corner = 0; corner < border.size(); ++corner) {
            const Point from = border[corner];
            const Point to = border[(corner + 1) % border.size()];
            if ((from.y > point.y) != (to.y > point.y) &&
                point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
                isInside = !isInside;
            }
        }
    }
    return isInside;
}

TEST(Schematic, ARegionsBordersEncloseJustItsCells) {
    constexpr int side = 8;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        std::vector<gadgetry::Run> runs;
        for (int count = random.between(1, 30); count > 0; --count) {
            runs.push_back(
                {ElementId::of({random.below(side), random.below(side)}), random.between(1, 3)});
        }
        const std::vector<Polygon> borders = bordersOfHexes(runs);
        for (int y = -1; y <= side; ++y) {
            for (int x = -1; x <= side + 3; ++x) {
                const auto holds = [&](gadgetry::Run run) {
                    return run.contains(ElementId::of({x, y}));
                };
                ASSERT_EQ(liesWithin(borders, hexCentre({x, y}) + Point{0, 0.01}),
                          std::ranges::any_of(runs, holds))
                    << "seed " << seed;
            }
        }
    }
}

}  // namespace
}  // namespace gadgetry::test
