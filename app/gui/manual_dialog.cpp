#include "app/gui/manual_dialog.hpp"

#include <QHBoxLayout>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "widgets/common/theme.hpp"

namespace gadgetry {

namespace {

/// Qt sets Markdown without space between paragraphs, and with heavy tables.
void loosen(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        const int gap = cursor.currentTable() != nullptr || isCode ? 0 : 8;
        format.setTopMargin(format.headingLevel() > 1 ? 3 * gap : gap);
        format.setBottomMargin(gap);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(6);
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme().border);
            table->setFormat(format);
        }
    }
}

}  // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Gadgetry manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1000, 720).boundedTo(parent->size() * 0.85));
    const std::vector<std::pair<QString, QString>> pages = {
        {tr("The window"), "window"},
        {tr("In the classroom"), "classroom"},
        {tr("Formulas"), "formulas"},
        {tr("Door mazes"), "maze"},
        {tr("The metatheorems"), "metatheorems"},
        {tr("Games on tiles"), "tile-games"},
        {"Boulder Dash", "boulder-dash"},
        {"Skweek", "skweek"},
        {"Pipe Mania", "pipe-mania"},
        {"Lode Runner", "lode-runner"},
        {"Pac-Man", "pac-man"},
        {"Lemmings", "lemmings"},
        {"StarCraft", "starcraft"},
        {"Tron", "tron"},
        {"Doom", "doom"},
        {"Prince of Persia", "prince-of-persia"},
        {"Puzzle Bobble", "puzzle-bobble"},
        {"Mindbender", "mindbender"},
        {"Deflektor", "deflektor"},
        {tr("Graphs"), "graphs"},
        {tr("Geography"), "geography"},
        {tr("Constraint logic"), "constraint-logic"},
        {tr("Snowman"), "snowman"},
        {tr("Greedy Spiders"), "spiders"},
        {tr("Hive"), "hive"},
        {tr("From a formula to Hive"), "hive-reduction"},
        {tr("Tumbleweed"), "tumbleweed"},
        {tr("The gadget lab"), "lab"},
        {tr("Completing a gadget"), "completing"},
        {tr("The engine"), "engine"},
        {tr("Command line"), "command-line"},
        {tr("Files and limits"), "files"},
        {tr("Installing and extending"), "extending"}};
    auto* contents = new QListWidget;
    auto* browser = new QTextBrowser;
    contents->setFixedWidth(200);
    contents->setAccessibleName(tr("Pages"));
    browser->setAccessibleName(windowTitle());
    browser->document()->setDocumentMargin(18);
    for (const auto& [title, name] : pages) {
        contents->addItem(title);
    }
    connect(contents, &QListWidget::currentRowChanged, browser, [browser, pages](int row) {
        browser->setSource(QUrl("qrc:/docs/" + pages[row].second + ".md"));
    });
    connect(browser, &QTextBrowser::sourceChanged, browser,
            [browser] { loosen(*browser->document()); });
    contents->setCurrentRow(0);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(browser);
}

}  // namespace gadgetry
