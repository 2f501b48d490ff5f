#include "widgets/library/library_dialog.hpp"

#include <QDialogButtonBox>
#include <QFile>
#include <QMessageBox>
#include <QPainter>

#include "core/gadget/standard_contracts.hpp"
#include "core/gadget/workbench.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

constexpr QSize thumbnailSize(132, 88);

QImage thumbnailOf(const Gadget& gadget, const Theme& colours, double ratio) {
    const std::unique_ptr<BoardPainter> boardPainter = BoardPainter::forKind(gadget.board.kind());
    const QRectF box = boardPainter->bounds(gadget.board);
    // Drawn large and scaled down, so that pieces keep their shapes.
    constexpr double oversize = 3;
    const double scale = oversize * std::min((thumbnailSize.width() - 8) / box.width(),
                                             (thumbnailSize.height() - 8) / box.height());
    QImage large(thumbnailSize * oversize, QImage::Format_RGB32);
    large.fill(colours.canvas);
    QPainter painter(&large);
    painter.translate(QRectF(large.rect()).center() - box.center() * scale);
    painter.scale(scale, scale);
    boardPainter->paint(painter,
                        {gadget.board, gadget.game->descriptor().palette, {}, colours, box, scale});
    painter.end();
    QImage small =
        large.scaled(thumbnailSize * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    small.setDevicePixelRatio(ratio);
    return small;
}

struct Shelf {
    std::vector<OwnGadget> gadgets;
    std::vector<QImage> thumbnails;
    Warnings unread;
};

/// The user's own first.
Shelf loadShelf(const Catalog& catalog, const Game& game, bool withBroken, const Theme& colours,
                double ratio) {
    Shelf shelf;
    shelf.gadgets = ownGadgets(catalog, shelf.unread);
    std::erase_if(shelf.gadgets, [&](const OwnGadget& own) { return own.gadget.game != &game; });
    for (const Gadget& gadget : catalog.libraryOf(game).all()) {
        if (!gadget.design.broken || withBroken) {
            shelf.gadgets.push_back({gadget, {}});
        }
    }
    for (const OwnGadget& entry : shelf.gadgets) {
        shelf.thumbnails.push_back(thumbnailOf(entry.gadget, colours, ratio));
    }
    return shelf;
}

}  // namespace

LibraryDialog::LibraryDialog(const Catalog& catalog, const Game* game, Purpose purpose,
                             QWidget* parent)
    : QDialog(parent),
      catalog_(catalog),
      games_(new QComboBox),
      broken_(new QCheckBox(tr("Show those broken on purpose"))),
      list_(new QListWidget),
      purpose_(purpose),
      preview_(new Canvas),
      demonstration_(new DemonstrationView(catalog)),
      title_(makeLabel({}, "strong")),
      remark_(makeLabel({}, "muted")) {
    setWindowTitle(tr("Gadget Library"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1400, 800).boundedTo(parent->window()->size() * 0.96));
    for (const Game* other : catalog.games()) {
        if (other->workbench() != nullptr) {
            games_->addItem(translated(other->descriptor().name),
                            QString::fromStdString(other->descriptor().id));
            games_->setCurrentIndex(other == game ? games_->count() - 1 : games_->currentIndex());
        }
    }
    games_->setObjectName("libraryGame");
    games_->setAccessibleName(tr("Game"));
    games_->setEnabled(purpose == Purpose::Open);
    broken_->setObjectName("showBroken");
    list_->setObjectName("gadgets");
    list_->setAccessibleName(tr("Gadgets"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(thumbnailSize + QSize(16, 66));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);

    const std::array actions = {tr("Open in the lab"), tr("Stamp"), tr("Stand in"),
                                tr("Start from this")};
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(actions[static_cast<std::size_t>(purpose)],
                                 QDialogButtonBox::AcceptRole);
    accept_->setObjectName("chooseGadget");
    accept_->setProperty("role", "primary");
    auto* filters = new QVBoxLayout;
    filters->addWidget(games_);
    filters->addWidget(broken_);
    list_->setMinimumWidth(2 * list_->gridSize().width() + 24);
    auto* grid = new QGridLayout(this);
    grid->addLayout(filters, 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(makePreview(), 0, 1, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, purpose == Purpose::Open ? 1 : 3);
    grid->setColumnStretch(1, purpose == Purpose::Open ? 3 : 2);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &LibraryDialog::choose);
    connect(list_, &QListWidget::itemDoubleClicked, this, &LibraryDialog::choose);
    connect(list_, &QListWidget::currentRowChanged, this, &LibraryDialog::select);
    connect(games_, &QComboBox::currentIndexChanged, this, &LibraryDialog::listGadgets);
    connect(broken_, &QCheckBox::toggled, this, &LibraryDialog::listGadgets);
    listGadgets();
}

const Game& LibraryDialog::game() const {
    return *catalog_.findGame(games_->currentData().toString().toStdString());
}

QWidget* LibraryDialog::makePreview() {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(6, 0, 0, 0);
    preview_->makePassive();
    layout->addWidget(title_);
    layout->addWidget(preview_, 1);
    layout->addWidget(demonstration_, 1);
    (purpose_ == Purpose::Open ? static_cast<QWidget*>(preview_) : demonstration_)->hide();
    connect(demonstration_, &DemonstrationView::boardRequested, this, [this](const Document& rig) {
        accept();
        emit boardRequested(rig);
    });
    layout->addWidget(remark_);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(
        makeButton("rotateStamp", tr("Rotate"), this, [this] { transform(turnedGadget); }));
    row->addWidget(
        makeButton("mirrorStamp", tr("Mirror"), this, [this] { transform(mirroredGadget); }));
    row->addStretch();
    row->addWidget(delete_ =
                       makeButton("deleteGadget", tr("Delete"), this, [this] { deleteCurrent(); }));
    return holder;
}

void LibraryDialog::listGadgets() {
    list_->clear();
    accept_->setEnabled(false);
    delete_->hide();
    title_->setText(tr("Loading…"));
    loader_.start(
        {},
        [catalog = catalog_, game = &game(), withBroken = broken_->isChecked(), colours = theme(),
         ratio = devicePixelRatioF()](JobContext&) {
            return guarded([&] { return loadShelf(catalog, *game, withBroken, colours, ratio); });
        },
        [this](Result<Shelf> loaded) {
            Shelf shelf = loaded ? std::move(*loaded) : Shelf{{}, {}, {loaded.error()}};
            listed_ = std::move(shelf.gadgets);
            for (std::size_t index = 0; index < listed_.size(); ++index) {
                const auto& [gadget, path] = listed_[index];
                const QPixmap picture = QPixmap::fromImage(shelf.thumbnails[index]);
                QIcon icon(picture);
                icon.addPixmap(picture, QIcon::Selected);
                list_->addItem(new QListWidgetItem(
                    icon, path.isEmpty() ? titleOf(gadget) : tr("★ %1").arg(titleOf(gadget))));
            }
            title_->clear();
            accept_->setEnabled(!listed_.empty());
            list_->setCurrentRow(0);
            if (!shelf.unread.empty()) {
                remark_->setText(tr("A file of your library was left out: %1")
                                     .arg(translated(shelf.unread.front().describe())));
            }
        });
}

void LibraryDialog::select(int row) {
    if (row >= 0) {
        current_ = listed_[row].gadget;
        delete_->setVisible(!listed_[row].path.isEmpty());
        showCurrent();
    }
}

void LibraryDialog::transform(Gadget (*change)(Gadget, const Palette&)) {
    if (accept_->isEnabled()) {
        current_ = change(current_, game().descriptor().palette);
        showCurrent();
    }
}

void LibraryDialog::showCurrent() {
    preview_->overlay().ports = current_.design.ports;
    preview_->setBoard(&current_.board, &game().descriptor().palette);
    title_->setText(titleOf(current_));
    if (purpose_ == Purpose::Open) {
        demonstration_->showGadget(current_);
    }
    const auto* standard = std::get_if<StandardContract>(&current_.design.contract);
    remark_->setText(
        standard == nullptr
            ? tr("It has a contract of its own.")
            : tr("Contract: %1")
                  .arg(translated(describe(*standard, game().workbench()->interfaceOf(current_)))));
}

void LibraryDialog::deleteCurrent() {
    QMessageBox box(QMessageBox::Question, tr("Delete the Gadget"),
                    tr("Delete “%1” from your library?").arg(titleOf(current_)),
                    QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    if (box.exec() == QMessageBox::Yes) {
        QFile::remove(listed_[list_->currentRow()].path);
        listGadgets();
    }
}

void LibraryDialog::choose() {
    accept();
    emit chosen(current_);
}

}  // namespace gadgetry
