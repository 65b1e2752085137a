#pragma once

#include "ui/inspector/form.h"

namespace bouncelab {

/// What was varied and how well the instruments read, and all of the graph on show but its axes.
class ResultsForm final : public Form {
    Q_OBJECT

public:
    explicit ResultsForm(Workbench& workbench);

    void follow();

private:
    template <class Value>
    Link<Value> graphLink(Value Graph::* member);
    /// In the unit of x, or in seconds. An empty field stands for none.
    void addGraphNumber(const Row& row, std::optional<double> Graph::* member, bool isTime = false);
    void addTrack();
    void addGraph();
    void addRareRows();
    void addQuestion();
    void addInstruments();
    [[nodiscard]] std::vector<const TrialResult*>
    trials(const std::function<bool(const TrialResult&)>& holds) const;

    Workbench& workbench_;
    std::optional<Graph> graph_;
};

} // namespace bouncelab
