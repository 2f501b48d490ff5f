#include "app/gui/last_tabs.hpp"

#include <algorithm>

#include <QSettings>
#include <QStandardPaths>

namespace gadgetry {

LastTabs::LastTabs()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/tabs") {}

void LastTabs::clear() {
    folder_.removeRecursively();
    folder_.mkpath(".");
}

QString LastTabs::newCopyPath() {
    return folder_.filePath(QString("%1.gadgetry").arg(++copies_));
}

void LastTabs::keep(const std::vector<Tab>& tabs) const {
    QSettings list(listPath(), QSettings::IniFormat);
    list.beginWriteArray("tabs");
    int index = 0;
    for (const Tab& tab : tabs) {
        list.setArrayIndex(index++);
        list.setValue("kind", static_cast<int>(tab.kind));
        list.setValue("source", tab.source);
        list.setValue("mode", static_cast<int>(tab.mode));
        list.setValue("current", tab.isCurrent);
        if (tab.engineSide) {
            list.setValue("engineIsFirst", tab.engineSide == Side::First);
        }
    }
    list.endArray();
}

std::vector<LastTabs::Tab> LastTabs::take() const {
    QSettings list(listPath(), QSettings::IniFormat);
    const auto oneOfThree = [&](const char* key) {
        return std::clamp(list.value(key).toInt(), 0, 2);
    };
    std::vector<Tab> tabs;
    const int count = list.beginReadArray("tabs");
    for (int index = 0; index < count; ++index) {
        list.setArrayIndex(index);
        tabs.push_back({static_cast<Tab::Kind>(oneOfThree("kind")), list.value("source").toString(),
                        static_cast<PageMode>(oneOfThree("mode")), list.value("current").toBool()});
        if (list.contains("engineIsFirst")) {
            tabs.back().engineSide =
                list.value("engineIsFirst").toBool() ? Side::First : Side::Second;
        }
    }
    list.endArray();
    list.clear();
    return tabs;
}

}  // namespace gadgetry
