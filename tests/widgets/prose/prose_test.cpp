#include "widgets/prose/prose.hpp"

#include <QBuffer>

#include <gmock/gmock.h>

#include "core/teaching/lesson_file.hpp"
#include "tests/support/fixtures.hpp"
#include "widgets/common/math_box.hpp"
#include "widgets/prose/prose_layout.hpp"

namespace gadgetry::test {
namespace {

std::string htmlOf(const QString& markdown) {
    return Prose(markdown).html().toStdString();
}

TEST(Prose, MarkdownAndMathematicsAreSetAndPricesAreNot) {
    using testing::HasSubstr;
    EXPECT_THAT(htmlOf(R"(**a** $x_1 \le 2^{n*m}$ *b*)"),
                testing::AllOf(HasSubstr("font-weight:700"), HasSubstr("font-style:italic"),
                               HasSubstr("<math><mrow><msubsup><mi>x</mi><mrow><mtext>1</mtext>"),
                               HasSubstr("<mo>≤</mo>")));
    for (const char* plain : {"$5 or $6", R"(\$x\$)", "`$x$`", "$ x $"}) {
        EXPECT_THAT(htmlOf(plain),
                    testing::AllOf(HasSubstr("$"), testing::Not(HasSubstr("<math"))));
    }
    EXPECT_THAT(Prose(R"($\frobnicate{x}$ ![](gone.png))").faults(), testing::SizeIs(2));
    EXPECT_THAT(Prose("$" + QString(100'000, '{') + "$").faults(), testing::SizeIs(1));
}

TEST(Prose, UsersTextStaysTextAndLoadsNothing) {
    const TemporaryFolder folder;
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    const QString onDisk = QString::fromStdString(folder.path("secret.png"));
    ASSERT_TRUE(image.save(onDisk));
    const std::string html = htmlOf("<script>a</script> [b](javascript:c) ![d](" + onDisk +
                                    R"() $\text{<i>}$ [e](https://f/$"x$) &lt;u&gt;)");
    for (const char* markup : {"<script", "javascript:", "<img", "<i>", "<u>", "\"x"}) {
        EXPECT_THAT(html, testing::Not(testing::HasSubstr(markup)));
    }
    EXPECT_THAT(html, testing::HasSubstr("&lt;script&gt;a"));

    QBuffer file;
    image.save(&file, "PNG");
    const Prose own("![red](p.png)", std::make_shared<const PictureFiles>(PictureFiles{
                                         {"p.png", file.data().toBase64().toStdString()}}));
    EXPECT_THAT(own.html().toStdString(), testing::HasSubstr("<img src=\"data:image/png;base64,"));
    QImage page(40, 40, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    ProseLayout(own, 32, {40, 40}, Theme::light()).paint(painter, {});
    int redRows = 0;
    for (int y = 0; y < page.height(); ++y) {
        redRows += page.pixelColor(8, y) == Qt::red ? 1 : 0;
    }
    EXPECT_GE(redRows, 15);
}

TEST(Prose, ThePlainTextOfVersionOneReadsAsItDid) {
    const QString letters = "ab 1.-+*_`$#>[]()<&;!|~\\=:\n";
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        QString text;
        for (int count = random.between(1, 14); count > 0; --count) {
            text += letters[random.below(countOf(letters))];
        }
        EXPECT_EQ(Prose::plain(text).plainText().simplified(), text.simplified())
            << text.toStdString();
    }
    const Lesson old =
        must(readLesson(builtInCatalog(), R"({"format": "gadgetry-lesson", "version": 1,
        "pages": [{"text": "2*3*4 is $a$\n- b\n\n# c"}]})"));
    const Lesson saved = must(readLesson(builtInCatalog(), writeLesson(old)));
    EXPECT_EQ(Prose(QString::fromStdString(saved.pages[0].text)).plainText(),
              "2*3*4 is $a$\n- b\n# c");
}

TEST(Prose, ItComesBySentencesAndByParagraphs) {
    const QString filler(100, 'a');
    const Prose text("One " + filler + ". $x$ is **two** " + filler +
                     ". Yes.\n\n| a |\n|---|\n| b. C |\n\nLast.");
    QStringList sentences;
    for (const Prose& sentence : text.sentences()) {
        sentences << sentence.plainText().simplified().remove(filler);
    }
    EXPECT_EQ(sentences, (QStringList{"One .", "x is two .", "Yes.", "a b. C", "Last."}));
    ASSERT_EQ(text.growingByParagraphs().size(), 3);
    EXPECT_TRUE(text.growingByParagraphs()[1].plainText().endsWith("b. C"));
}

TEST(Prose, ScriptsAndFractionsLeaveTheBaseline) {
    const auto boxOf = [](const char* latex) { return typesetMath(readMath(latex), 30); };
    EXPECT_GT(boxOf("2^{2^n}").ascent, boxOf("2^n").ascent);
    EXPECT_GT(boxOf("2^n").ascent, boxOf("2n").ascent);
    EXPECT_GT(boxOf("x_i").descent, boxOf("xi").descent);
    const MathBox half = boxOf(R"(\frac{1}{2})");
    ASSERT_EQ(half.rules.size(), 1);
    EXPECT_LT(half.runs[0].origin.y(), half.rules[0].y1());
    EXPECT_GT(half.runs[1].origin.y(), half.rules[0].y1());
}

}  // namespace
}  // namespace gadgetry::test
