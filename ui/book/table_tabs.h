#pragma once

#include "ui/book/book_step.h"
#include "ui/book/cell_table.h"

class QTabBar;

namespace bouncelab {

/// Puts a table on the clipboard, to be pasted as cells.
void copyTable(const ResultTable& table);

/// Tables of results under tabs, each of which can be copied or exported. Those of a track have the
/// workbench's frame as their current row.
class TableTabs final : public QWidget {
    Q_OBJECT

public:
    /// It takes over any widget that is to stand beside the table.
    TableTabs(Workbench& workbench, const BookCommands& commands, QWidget* beside = nullptr);

    /// Those with no rows are not shown. The one in front stays so, if it is still there.
    void setTables(std::vector<ResultTable> tables);

signals:
    /// The heading is that of the column which was double-clicked, or empty.
    void columnWanted(bouncelab::GraphTable table, const QString& heading);

private:
    class Model;

    void showFront();
    void showFrame();
    /// None unless the table in front takes columns.
    [[nodiscard]] std::optional<GraphTable> graphTable() const;

    Workbench& workbench_;
    /// Whether the current row is moving by itself.
    bool following_ = false;
    QPushButton* column_;
    std::vector<ResultTable> tables_;
    QTabBar* tabs_;
    Model* model_;
    CellTable* view_;
};

} // namespace bouncelab
