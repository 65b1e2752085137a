#pragma once

#include "ui/state/workbench.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace bouncelab {

/// The report's sections, with its graphs and tables under one of them, to tick and to put in
/// order.
class SectionList final : public QWidget {
    Q_OBJECT

public:
    explicit SectionList(Workbench& workbench);

    void follow();

private:
    void showExhibits(QTreeWidgetItem& section);
    void moveCurrent(int by);
    void askForCaption();
    /// Gives the report what is ticked, in the list's order. Returns any refusal.
    std::optional<QString> hand();

    Workbench& workbench_;
    QTreeWidget* tree_;
    QPushButton* caption_;
    /// Those with no tick keep their places too.
    std::vector<Section> order_;
    std::vector<Exhibits::Entry> exhibits_;
};

} // namespace bouncelab
