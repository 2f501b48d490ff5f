#include <QProcess>
#include <QStandardPaths>

#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/document/examples.hpp"
#include "core/gadget/parts.hpp"
#include "tests/support/fixtures.hpp"
#include "widgets/export/figure.hpp"
#include "widgets/export/tex_text.hpp"

namespace gadgetry::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string tikzOf(const Figure& figure, Omissions omitted = {}) {
    return bytesOf(without(pictureOf(figure), omitted), ".tex", Ink::Colour).toStdString();
}

Figure figureOfDocument(const Document& document) {
    Budget unlimited;
    return figureOf(document, unlimited);
}

Figure labelledGraph() {
    Document document{findGame("graph"), position("graph", R"json({
        "nodes": [{"id": "a", "x": 0, "y": 0, "label": "$x_1$"},
                  {"id": "b.c)", "x": 200, "y": 0, "label": "für ∀y₂"},
                  {"id": "d", "x": 100, "y": 150, "label": "$\\input{x}$ 5% ~"}],
        "edges": [["a", "b.c)"], ["a", "b.c)"], ["a", "d"], ["d", "d"],
                  {"from": "d", "to": "b.c)", "label": "$e_k$", "weight": 2}]})json")};
    document.annotations = {{Annotation::Kind::Label,
                             {100, -90},
                             {},
                             R"(cost $\frac{n^2}{\sqrt{k}} \le \mathbb{N}'$)"}};
    return figureOfDocument(document);
}

Figure stampedValve() {
    Document document = documentOf(*findGadget("maze/valve"));
    document.parts = {wholePartOf(*findGadget("maze/valve"), "my part")};
    return figureOfDocument(document);
}

TEST(TexText, MathematicsIsWrittenAnewAndAllElseStaysText) {
    EXPECT_EQ(texOfLabel("$x_1 \\lor \\lnot y$"), "$x_{1} \\lor \\neg y$");
    EXPECT_EQ(texOfLabel("∀x₁₂ für"), "$\\forall$x$_{12}$ f\\\"{u}r");
    EXPECT_EQ(texOfLabel("$5 or $6"), "\\texttt{\\char36}5 or \\texttt{\\char36}6");
    EXPECT_EQ(texOfLabel("$\\input x$"), "$\\text{\\textbackslash{}input} x$");
    EXPECT_EQ(texOfLabel("入口"), std::nullopt);
}

TEST(Tikz, AGraphHasNamedNodesCurvesRealTextAndItsStylesAtTheTop) {
    const std::string tikz = tikzOf(labelledGraph());
    EXPECT_THAT(tikz, HasSubstr("\\node[vertex] (b c) at (200,0) {};"));
    EXPECT_THAT(tikz, HasSubstr("\\path[graph edge] (a) -- (d);"));
    EXPECT_THAT(tikz, ContainsRegex(R"(\(a\) \.\. controls \+[^;]* \.\. \(b c\);)"));
    EXPECT_THAT(tikz, ContainsRegex(R"(\(d\) -- node\[[^]]*\] \{\$e_\{k\}\$, 2\} \(b c\);)"));
    EXPECT_THAT(tikz, HasSubstr("at (a) {$x_{1}$};"));
    EXPECT_THAT(tikz, HasSubstr("\\frac{n^{2}}{\\sqrt{k}}"));
    EXPECT_THAT(tikz, Not(HasSubstr("\\input")));
    EXPECT_LT(tikz.rfind("/.style={draw"), tikz.find("\\path["));
}

TEST(Tikz, AFormulaTooWideForItsNodeKeepsOffTheEdge) {
    const Document document{findGame("graph"), position("graph", R"json({
        "nodes": [{"id": "top", "x": 0, "y": -150}, {"id": "b", "x": 0, "y": 200},
                  {"id": "a", "x": 0, "y": 0, "label": "$a + b + c + d$"}],
        "edges": [["a", "b"]]})json")};
    EXPECT_THAT(tikzOf(figureOfDocument(document)),
                ContainsRegex(R"(shift=\{\(0,-[0-9.]+\)\}\]a\.center)"));
}

TEST(Tikz, APieceIsDefinedOnceAndPlacedOnItsCell) {
    const std::string tikz = tikzOf(stampedValve());
    const Cell door = findGadget("maze/valve")->board.stacks().begin()->first.cell();
    EXPECT_THAT(tikz,
                HasSubstr(QString("\\pic at (%1.5,%2.5)").arg(door.x).arg(door.y).toStdString()));
    EXPECT_THAT(tikz, ContainsRegex(R"(\\path\[wall\] \(0,0\) rectangle)"));
}

TEST(Tikz, BadgesNumbersGridAndOutlinesAreEachLeftOutAlone) {
    const Figure logic = figureOfDocument(examplesOf(builtInCatalog(), *findGame("ncl")).front());
    const std::vector<std::tuple<Figure, Omissions, std::string>> cases = {
        {stampedValve(), {.badges = true}, "{my part}"},
        {logic, {.numbers = true}, "[badge"},
        {stampedValve(), {.grid = true}, "[grid line]"},
        {stampedValve(), {.outlines = true}, "[outline]"}};
    for (const auto& [figure, omitted, sign] : cases) {
        const Omissions others{!omitted.badges, !omitted.numbers, !omitted.grid, !omitted.outlines};
        EXPECT_THAT(tikzOf(figure, omitted), Not(HasSubstr(sign)));
        EXPECT_THAT(tikzOf(figure, others), HasSubstr(sign));
    }
}

TEST(Tikz, MathematicsIsTypesetOnTheScreenToo) {
    Figure figure = labelledGraph();
    const QByteArray svg = bytesOf(pictureOf(figure), ".svg", Ink::Colour);
    EXPECT_TRUE(svg.contains("≤"));
    EXPECT_FALSE(svg.contains("frac"));
}

TEST(Tikz, PdflatexCompilesAFigureOfEachKindOfBoard) {
    if (QStandardPaths::findExecutable("pdflatex").isEmpty()) {
        GTEST_SKIP() << "pdflatex is not there";
    }
    std::vector<Figure> figures = {labelledGraph(), stampedValve()};
    for (const char* game : {"hive", "tumbleweed", "spiders", "ncl", "formula", "mindbender"}) {
        figures.push_back(figureOfDocument(examplesOf(builtInCatalog(), *findGame(game)).front()));
    }
    const TemporaryFolder folder;
    for (const Figure& figure : figures) {
        folder.write("figure.tex", tikzOf(figure));
        QProcess latex;
        latex.setWorkingDirectory(QString::fromStdString(folder.path("")));
        latex.start("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "figure.tex"});
        ASSERT_TRUE(latex.waitForFinished(-1));
        const std::string log = latex.readAll().toStdString();
        EXPECT_EQ(latex.exitCode(), 0) << log;
        EXPECT_THAT(log, HasSubstr("(1 page"));
    }
}

}  // namespace
}  // namespace gadgetry::test
