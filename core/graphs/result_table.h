#pragma once

#include "core/book/keys.h"
#include "core/recording/tables.h"
#include "core/tables/layout.h"

#include <QString>

namespace bouncelab {

/// Results in rows and columns, for the window, the report and CSV alike.
struct ResultTable {
    struct Column {
        QString heading;
        /// How many a reader needs; none shows up to six digits.
        std::optional<int> decimals{};
    };
    using Value = std::variant<std::monostate, double, std::string>;
    using Row = std::vector<Value>;
    /// For one thread.
    using Reader = std::function<Row(std::size_t row)>;

    /// For a tab, and for the report.
    QString title;
    QString caption{};
    std::vector<Column> columns{};
    std::vector<Row> rows{};
    /// Where each row is in its film or track. It is empty for a table of something else.
    std::vector<FramePlace> frames{};
    /// In place of `rows`, for a table with one for each of very many `frames`.
    std::function<Reader()> open{};
    std::string key{};

    [[nodiscard]] std::size_t size() const { return open ? frames.size() : rows.size(); }
    /// The table must outlive it.
    [[nodiscard]] Reader reader() const;
    /// The headings, then the rows unrounded.
    void readRows(const RowSink& sink) const;

    /// Enough for two digits of the smallest uncertainty in those columns, and at least `least`.
    void roundToUncertainty(const Places& uncertainties, const Places& values, int least);
    [[nodiscard]] ResultTable withoutEmptyColumns() &&;

    /// Nothing unless it is known and finite.
    static Value numberIf(bool known, double value);
};

} // namespace bouncelab
