#pragma once

#include "ui/document/playback.h"
#include "ui/tables/reading_table.h"

namespace bouncelab {

/// One row for each ball, read at the time cursor.
class BallTableModel final : public ReadingModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Height, VelocityX, VelocityY, Spin, TotalEnergy, Bounces };

    explicit BallTableModel(const Playback& playback, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    void readCells(int first, int last, const RowSink& sink) const override;

private:
    static std::vector<Heading> headings();
    [[nodiscard]] QString activityOf(BodyId body) const;
    [[nodiscard]] QString textOf(BodyId body, Column column) const;

    const Playback& playback_;
};

/// Choosing a row selects that ball everywhere.
class BallTable final : public ReadingTable {
    Q_OBJECT

public:
    BallTable(Document& document, const Playback& playback, QWidget* parent = nullptr);
};

} // namespace bouncelab
