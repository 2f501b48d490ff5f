#pragma once

#include <array>

#include <QSplitter>
#include <QStackedWidget>

#include "widgets/engine/engine_panel.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

enum class Mode : std::uint8_t { Draw, Play, Watch };

/// One document with its three pages and its engine: the content of a tab.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document document, Mode mode);
    ~Workspace() override;

    DocumentModel& model() { return model_; }

    Engine& engine() { return engine_; }

    PlaySession& session() { return session_; }

    void solve() { panel_->solve(); }

    Mode mode() const { return mode_; }

    void setMode(Mode mode);

    Page& page() const { return *pages_[static_cast<std::size_t>(mode_)]; }

    /// Makes the document what the route builds from it, and plays the steps.
    void unfold(const Route& route);

signals:
    /// The mode, or the page that serves it, is another one.
    void pageChanged();
    void routeChosen(const gadgetry::Route* route);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildForGame();
    void showPage();
    void install(Mode mode, Page* page);

    DocumentModel model_;
    PlaySession session_;
    Engine engine_;
    Mode mode_;

    QSplitter* splitter_;
    QStackedWidget* sides_;
    QStackedWidget* middles_;
    QScrollArea* panelArea_;
    EnginePanel* panel_ = nullptr;
    WatchPage* watch_;
    std::array<Page*, 3> pages_ = {};
};

}  // namespace gadgetry
