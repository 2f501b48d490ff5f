#include <QPainter>

#include "core/base/random.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/canvas/label_placer.hpp"

namespace gadgetry::test {
namespace {

class Schematics : public Window {
protected:
    void watchHive() const {
        const Route* route = findRoute("formula", "hive", "");
        const Board source = boardOf(parse("forall x exists y: (x | !y) & (!x | y)"));
        window->openDocument({&route->source(), source}, Mode::Watch);
        tab().model().reduce({route, source});
        settle();
        QTest::keyClick(&tab().page(), Qt::Key_End);
        ASSERT_TRUE(eventually([this] { return canvas().isOverview(); }));
    }
};

TEST_F(Schematics, AClickOpensAPartAndAThumbnailBecomesLarge) {
    watchHive();
    Canvas& hive = canvas();
    click(hive.rect().center());
    EXPECT_FALSE(hive.showsSchematic());
    hive.fit();
    EXPECT_TRUE(hive.isOverview());

    auto& geography = find<Canvas>("pane2");
    ASSERT_LT(geography.width(), hive.width());
    QTest::mouseClick(&geography, Qt::LeftButton);
    EXPECT_TRUE(eventually([&] { return geography.width() > hive.width(); }));
}

TEST_F(Schematics, ABoardOfAnEarlierLayoutIsKeptUntilItIsRebuilt) {
    const Document old = load(testData("earlier-layouts/hive.gadgetry"));
    window->openDocument(old, Mode::Watch);
    ASSERT_TRUE(eventually([this] { return tab().model().chain() != nullptr; }));
    EXPECT_THAT(textOf("watchNotice"), testing::HasSubstr("as it was saved"));
    EXPECT_EQ(drawing(), old.board);

    press("rebuild");
    settle();
    EXPECT_NE(drawing(), old.board);
    EXPECT_FALSE(tab().model().chain()->isOutdated);

    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing(), old.board);
    EXPECT_EQ(tab().model().document().moves.size(), old.moves.size());
    EXPECT_EQ(tab().model().document().annotations.size(), 1);
}

TEST(LabelPlacer, PaintsOnNoPiece) {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        QImage blank(300, 200, QImage::Format_RGB32);
        blank.fill(Qt::green);
        LabelPlacer placer;
        placer.begin(blank.rect(), 1);
        std::vector<QRect> pieces;
        for (int piece = 0; piece < 40; ++piece) {
            const QRect box(random.below(280), random.below(180), 20, 20);
            pieces.push_back(box);
            placer.avoidPiece(box);
            placer.add({.text = QString::number(piece * piece),
                        .colour = Qt::red,
                        .anchors = {box},
                        .sides = {Label::Side::On, Label::Side::Below, Label::Side::Corners}});
        }
        QImage painted = blank;
        QPainter painter(&painted);
        placer.paint(painter, Theme::light());
        painter.end();
        EXPECT_NE(painted, blank);
        for (const QRect& piece : pieces) {
            EXPECT_EQ(painted.copy(piece), blank.copy(piece)) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace gadgetry::test
