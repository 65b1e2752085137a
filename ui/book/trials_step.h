#pragma once

#include "ui/book/book_step.h"

namespace bouncelab {

class CellTable;
class TrialModel;

/// The trials of one data set, to name, give settings, leave out, move and remove.
class TrialsStep final : public BookStep {
    Q_OBJECT

public:
    explicit TrialsStep(Workbench& workbench);

    [[nodiscard]] QString hint() const override;

private:
    void refresh() override;
    /// In their order.
    [[nodiscard]] std::vector<TrialKey> selected() const;
    void changeSelected(const QString& label, const std::function<void(TrialNotes&)>& change);
    void askForSetting();
    void leaveOut();
    void askForReason(const std::vector<TrialKey>& keys);
    void offerSets();
    void moveTo(std::optional<SetKey> set);

    TrialModel* model_;
    CellTable* table_;
    QPushButton* move_;
    QList<QWidget*> needSelection_;
    /// The document and the data set that the selection is of.
    std::pair<decltype(Snapshot::generation), SetKey> shown_{};
    bool following_ = false;
};

} // namespace bouncelab
