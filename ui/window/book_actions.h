#pragma once

#include "core/book/class_results.h"
#include "core/files/book_csv.h"
#include "ui/book/book_step.h"
#include "ui/workspace/workspace.h"

namespace bouncelab {

class ExportActions;
class FileActions;

/// Brings measured data into the lab book, and turns their fit into a ball.
class BookActions final : public QObject {
    Q_OBJECT

public:
    BookActions(Workbench& workbench, Workspace& workspace, FileActions& files,
                ExportActions& exports, QWidget& window);

    void fill(QMenu& menu);
    [[nodiscard]] const BookCommands& commands() const { return commands_; }
    void import(QStringList paths);
    /// Reads text that was pasted or dropped.
    void take(const QString& text);

signals:
    void announced(const QString& message);

private:
    struct Addition {
        std::vector<ImportedData> tables{};
        std::vector<HandedInLab> labs{};
        QStringList failures{};
    };
    /// Takes what tells it whether to go on, given the share done.
    using Reader = std::function<void(Addition&, const std::function<bool(double)>&)>;

    void read(const std::vector<Reader>& readers);
    /// Returns any refusal. `count` is of what has been added before it, and then with it.
    QStringList add(const Addition& addition, std::size_t& count);
    void report(QStringList failures, std::size_t added);
    void addSampleFilm();
    void adopt();
    void saveTable(FitTable table, const QString& name);
    void enableActions();

    Workbench& workbench_;
    Workspace& workspace_;
    ExportActions& exports_;
    QWidget& window_;
    BookCommands commands_;
    QList<QAction*> tables_;
};

} // namespace bouncelab
