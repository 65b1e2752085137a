#pragma once

#include "core/recording/tables.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <vector>

namespace bouncelab {

/// A read-only table of readings, two lines to a cell.
class ReadingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        QString help;
        /// As wide as the column's usual contents, so that it does not change width as they do.
        QString widest;
        Qt::Alignment alignment = Qt::AlignRight;
    };

    static constexpr int widestTextRole = Qt::UserRole;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

    /// Gives `sink` the headings and then rows `first` to `last`, with one unrounded value to a
    /// cell.
    virtual void readCells(int first, int last, const RowSink& sink) const = 0;

protected:
    ReadingModel(std::vector<Heading> headings, QObject* parent);

    /// Call while the model is being reset.
    void setHeadings(std::vector<Heading> headings) { headings_ = std::move(headings); }
    [[nodiscard]] QVariant alignmentOf(int column) const;

private:
    std::vector<Heading> headings_;
};

/// Shows a ReadingModel. Its columns share out the width and its rows are chosen whole.
class ReadingTable : public QTableView {
    Q_OBJECT

public:
    explicit ReadingTable(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The user, not the program, has gone to this row.
    void rowChosen(int row);

protected:
    /// Marks a row, or none, without it counting as the user's choice.
    void markRow(std::optional<int> row);
    void setLinesInRow(int lines);
    [[nodiscard]] int heightFor(int rows) const;
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& dropped) override;
    [[nodiscard]] bool isChoosing() const { return choosing_; }

private:
    [[nodiscard]] std::vector<int> neededWidths() const;
    void shareWidth();
    /// As tab-separated text with the locale's decimal mark, which a spreadsheet pastes as cells.
    void copyRows(int first, int last) const;
    void choose(int row);

    bool marking_ = false;
    bool choosing_ = false;
};

} // namespace bouncelab
