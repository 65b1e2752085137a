#pragma once

#include "ui/book/book_step.h"

class QTabBar;

namespace bouncelab {

class BookChartView;
class GraphView;

/// The graphs under tabs: the axes of the one in front, its picture and what its curve gives.
class GraphPanel final : public QWidget {
    Q_OBJECT

public:
    /// It takes over the widget that is to stand beside the picture.
    GraphPanel(Workbench& workbench, const BookCommands& commands, QWidget* beside);

    void follow();
    /// What it had no room to say.
    [[nodiscard]] const QStringList& overflow() const { return overflow_; }

private:
    QComboBox* makeAxisField(const char* name, const QString& title, std::string Graph::* axis);
    void offerTables();
    void showFields(const std::optional<Graph>& front);
    void showResult();

    Workbench& workbench_;
    QTabBar* tabs_;
    QPushButton* add_;
    QComboBox* y_;
    QComboBox* x_;
    QComboBox* curve_;
    GraphView* view_;
    BookChartView* residuals_;
    QLabel* words_;
    QStringList overflow_;
    std::shared_ptr<const Showing> shown_;
    /// The graph whose formulas are in the fields.
    std::string typedFor_;
};

} // namespace bouncelab
