#include "app/gui/manual_dialog.hpp"

#include <QHBoxLayout>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

namespace {

/// Qt sets Markdown without space between paragraphs, and with heavy tables.
void loosen(QTextDocument& document) {
    // Outside an edit block, each change would lay out its whole table again.
    QTextCursor edit(&document);
    edit.beginEditBlock();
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
    edit.endEditBlock();
}

/// Finds pages among the catalog's resources and pictures among the program's, and nowhere else.
class ManualBrowser final : public QTextBrowser {
public:
    explicit ManualBrowser(const Catalog& catalog) : catalog_(catalog) {}

    QVariant loadResource(int type, const QUrl& name) override {
        const QString path = source().resolved(name).path().mid(1);
        if (type == QTextDocument::ImageResource) {
            // Exports have two pixels for each of their units.
            QImage picture(":/" + path);
            picture.setDevicePixelRatio(
                std::max(2.0, picture.width() / (0.9 * viewport()->width())));
            return picture;
        }
        const std::string* text = catalog_.findResource(path.toStdString());
        return text != nullptr ? QVariant(QByteArray::fromStdString(*text)) : QVariant();
    }

private:
    const Catalog& catalog_;
};

std::vector<ManualPage> manualPagesOf(const Catalog& catalog) {
    std::vector<ManualPage> pages = {{msg("manual", "Start here"), "start"},
                                     {msg("manual", "The papers' results"), "results"},
                                     {msg("manual", "The window"), "window"},
                                     {msg("manual", "Drawing"), "drawing"},
                                     {msg("manual", "Playing"), "playing"},
                                     {msg("manual", "In the classroom"), "classroom"},
                                     {msg("manual", "Lessons"), "lessons"},
                                     {msg("manual", "Homework"), "homework"},
                                     {msg("manual", "Games on tiles"), "tile-games"}};
    for (const GamePack* pack : catalog.packs()) {
        pages.insert(pages.end(), pack->manual.begin(), pack->manual.end());
    }
    pages.insert(pages.end(), {{msg("manual", "Reading a reduced board"), "schematics"},
                               {msg("manual", "How a gadget works"), "demonstrations"},
                               {msg("manual", "The gadget lab"), "lab"},
                               {msg("manual", "Completing a gadget"), "completing"},
                               {msg("manual", "Kits and stand-ins"), "kits"},
                               {msg("manual", "The engine"), "engine"},
                               {msg("manual", "Certificates"), "certificates"},
                               {msg("manual", "Command line"), "command-line"},
                               {msg("manual", "Files and limits"), "files"},
                               {msg("manual", "Installing and extending"), "extending"}});
    return pages;
}

}  // namespace

ManualDialog::ManualDialog(const Catalog& catalog, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Gadgetry manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1000, 720).boundedTo(parent->size() * 0.85));
    const std::vector<ManualPage> pages = manualPagesOf(catalog);
    auto* contents = new QListWidget;
    auto* browser = new ManualBrowser(catalog);
    contents->setFixedWidth(200);
    contents->setAccessibleName(tr("Pages"));
    browser->setAccessibleName(windowTitle());
    browser->document()->setDocumentMargin(18);
    for (const auto& [title, name] : pages) {
        contents->addItem(translated(title));
    }
    connect(contents, &QListWidget::currentRowChanged, browser, [browser, pages](int row) {
        browser->setSource(QUrl(QString::fromStdString("manual:/docs/" + pages[row].name + ".md")));
    });
    connect(browser, &QTextBrowser::sourceChanged, browser,
            [browser] { loosen(*browser->document()); });
    contents->setCurrentRow(0);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(browser);
}

}  // namespace gadgetry
