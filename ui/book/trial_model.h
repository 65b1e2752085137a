#pragma once

#include "ui/book/cell_table.h"
#include "ui/state/workbench.h"

namespace bouncelab {

/// The trials of the data set at the bookmark: the name with a tick for its use, each setting, e
/// and the notes. Names and settings can be typed.
class TrialModel final : public GrowingModel {
    Q_OBJECT

public:
    explicit TrialModel(Workbench& workbench) : workbench_(workbench) {}

    void follow();
    /// Null past the end.
    [[nodiscard]] const TrialResult* trialAt(int row) const;
    /// None if that column is no setting's.
    [[nodiscard]] std::optional<std::string> settingAt(int column) const;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Its tick was taken away. It is still in use, since that needs a reason.
    void leavingOut(bouncelab::TrialKey trial);

private:
    [[nodiscard]] QString textOf(const TrialResult& trial, int column) const;

    Workbench& workbench_;
    std::shared_ptr<const BookResults> results_;
    std::span<const TrialResult> trials_;
    /// Those that any of the trials has.
    std::vector<std::string> settings_;
    std::set<std::optional<std::size_t>> strays_;
};

} // namespace bouncelab
