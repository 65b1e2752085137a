#pragma once

#include "ui/state/workbench.h"
#include "ui/tables/reading_table.h"

namespace bouncelab {

/// One row for each ball, read at the time cursor.
class BallTableModel final : public ReadingModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Activity,
        Restitution,
        Height,
        VelocityX,
        VelocityY,
        Spin,
        TotalEnergy,
        Bounces
    };

    explicit BallTableModel(const Workbench& workbench, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    void readCells(int first, int last, const RowSink& sink) const override;

private:
    static std::vector<Heading> allHeadings();
    [[nodiscard]] QString activityOf(BodyId body) const;
    /// None if it comes of the body's vibration.
    [[nodiscard]] std::optional<double> restitutionOf(BodyId body) const;
    [[nodiscard]] QString textOf(BodyId body, Column column) const;

    const Workbench& workbench_;
};

/// Choosing a row selects that ball everywhere.
class BallTable final : public ReadingTable {
    Q_OBJECT

public:
    BallTable(Workbench& workbench, QWidget* parent = nullptr);
};

} // namespace bouncelab
