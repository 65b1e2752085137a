#include "core/files/sheet_reader.h"

#include "core/files/errors.h"
#include "core/files/headings.h"
#include "core/files/messages.h"
#include "core/files/row_splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace bouncelab {
namespace {

using CellKind = TextCell::Kind;

/// A spreadsheet's errors, such as #DIV/0! and #NAME?, begin like a comment and are none.
bool isComment(const TextRow& row) {
    static const QRegularExpression error(QStringLiteral(R"(^#[\p{Lu}¡¿/0]+[!?]$)"));
    return row[0].kind == CellKind::Text && row[0].text.starts_with('#') &&
           !toQString(row[0].text).contains(error);
}

bool holdsData(const TextRow& row) {
    const auto numbers = countIn(row, CellKind::Number);
    // As in "Trial, 1, 2, 3".
    const bool countsColumns =
        row.size() > 3 && row[0].kind != CellKind::Number &&
        std::ranges::equal(row | std::views::drop(1), std::views::iota(std::size_t{1}, row.size()),
                           {}, &TextCell::value, [](auto n) { return static_cast<double>(n); });
    return numbers > 0 && 3 * numbers >= countIn(row, CellKind::Text) && !countsColumns &&
           !isComment(row);
}

bool isSummary(const TextRow& row) {
    static const QRegularExpression words(
        QStringLiteral(
            R"(^((means?|avg|sum(a|me)?|totals?|s\.?d|sem?|min|max|m.[nx]im(um|o)|media(na?)?)\b|)"
            R"(average|std|standard ?(dev|err|unc|abw|feh)|mittel|gesamt|promedio|uncert|error))"),
        QRegularExpression::CaseInsensitiveOption);
    return row[0].kind == CellKind::Text && toQString(row[0].text).contains(words);
}

class SheetBuilder {
    Q_DECLARE_TR_FUNCTIONS(SheetBuilder)

public:
    bool take(TextRow row, std::size_t line) {
        constexpr std::size_t rowsToJudgeBy = 300;
        if (started_) {
            return add(row, line);
        }
        opening_.push_back(std::move(row));
        lines_.push_back(line);
        return opening_.size() < rowsToJudgeBy || start();
    }

    RawSheet finish() {
        if (!started_) {
            start();
        }
        for (std::size_t i = 0; i < states_.size(); ++i) {
            const State& state = states_[i];
            if (!state.unit.empty() &&
                !Heading::isUnit(Heading(toQString(sheet_.columns[i].heading)).unit)) {
                sheet_.columns[i].heading += " (" + std::string(state.unit) + ')';
            }
            const bool mixed = (state.sure.contains(',') && !state.doubtful[0].isEmpty()) ||
                               (state.sure.contains('.') && !state.doubtful[1].isEmpty());
            sheet_.faults << (mixed ? state.doubtful.at(state.sure.contains(',') ? 0 : 1)
                                    : state.fault);
        }
        return std::move(sheet_);
    }

private:
    struct State {
        QString fault;
        std::string_view unit;
        /// The marks that are decimal for sure; and the first point, and comma, that may not be.
        QByteArray sure;
        std::array<QString, 2> doubtful;
    };

    /// Whether a row has words where the table has its first number.
    [[nodiscard]] bool isOutOfLine(const TextRow& row) const {
        return firstNumber_ < row.size() && row[firstNumber_].kind == CellKind::Text;
    }

    /// The table is the longest run of rows with numbers, and any like it before.
    std::size_t firstDataRow() {
        std::vector<std::span<const TextRow>> runs;
        for (auto at = opening_.begin(); at != opening_.end();) {
            const auto first = std::find_if(at, opening_.end(), holdsData);
            at = std::find_if_not(first, opening_.end(), holdsData);
            runs.emplace_back(first, at);
        }
        std::ranges::reverse(runs);
        const auto longest = std::ranges::max_element(runs, {}, std::ranges::size);
        if (longest == runs.end() || longest->empty()) {
            throw InputError(opening_.empty()
                                 ? tr("is empty")
                                 : tr("holds no table of numbers: too few points to fit"));
        }
        const TextRow& model = (*longest)[longest->size() / 2];
        firstNumber_ = static_cast<std::size_t>(
            std::ranges::find(model, CellKind::Number, &TextCell::kind) - model.begin());
        const TextRow* first = &model;
        for (const auto& run : std::span(longest, runs.end())) {
            const auto inLine =
                std::ranges::find_if_not(run, [&](auto& it) { return isOutOfLine(it); });
            const bool underHeadings =
                first == &model || (first - 1)->size() > 1 || model.size() == 1;
            if (inLine != run.end() &&
                (&run == &*longest || run.end() - inLine > 2 || !underHeadings)) {
                first = &*inLine;
            }
        }
        // A slip in the very first row must not make that row the headings.
        if (first - opening_.data() > 1 && holdsData(*(first - 1)) &&
            countIn(*(first - 2), CellKind::Text) == std::ssize(model) && model.size() > 1) {
            --first;
        }
        return static_cast<std::size_t>(first - opening_.data());
    }

    void readHeadings(std::span<const TextRow> above, std::size_t width) {
        const auto isUnits = [](const TextRow& row) {
            return std::ranges::all_of(row, [](const TextCell& cell) {
                return cell.text.empty() || Heading::isUnit(toQString(cell.text));
            });
        };
        const TextRow* units = nullptr;
        auto row = above.rbegin();
        // Below the headings there may be a row of units, or a remark.
        if (above.size() > 1 &&
            (isUnits(*row) || (row->size() == 1 && width > 1 && (row + 1)->size() > 1))) {
            units = isUnits(*row) ? &*row : nullptr;
            ++row;
        }
        sheet_.headed = row != above.rend() && (row->size() > 1 || width <= 2) &&
                        (row->size() > 1 || width == 1 || firstNumber_ == 1);
        if (sheet_.headed) {
            headings_ = *row++;
        }
        widen(std::max(width, headings_.size()));
        for (std::size_t i = 0; i < headings_.size(); ++i) {
            std::string& heading = sheet_.columns[i].heading = shortened(headings_[i].text);
            if (units != nullptr && i < units->size() && !(*units)[i].text.empty() &&
                Heading(toQString(heading)).unit.isEmpty()) {
                heading += toQString(" (" + (*units)[i].text + ')')
                               .replace("((", "(")
                               .replace("))", ")")
                               .replace("([", "(")
                               .replace("])", ")")
                               .toStdString();
            }
            if (!labelColumn_ && Heading(toQString(heading)).meaning == Heading::Meaning::Label) {
                labelColumn_ = i;
            }
        }
        if (sheet_.headed && row != above.rend() && row->size() > 3 &&
            countIn(*row, CellKind::Empty) > 0) {
            readGroups(*row);
        }
        for (; row != above.rend(); ++row) {
            sheet_.title += toQString(shortened(row->front().text)) + u' ';
        }
    }

    /// A name above the headings stands for its column and the unnamed ones after it.
    void readGroups(const TextRow& row) {
        std::string group;
        for (std::size_t i = 0; i < sheet_.columns.size(); ++i) {
            group = i < row.size() && !row[i].text.empty() ? shortened(row[i].text) : group;
            sheet_.columns[i].group = group;
        }
    }

    static std::string shortened(const std::string& text) {
        constexpr qsizetype longest = 60;
        static const QRegularExpression comment(QStringLiteral("^#+ *(?=.)(?!.*[!?]$)"));
        return toQString(text).simplified().remove(comment).left(longest).toStdString();
    }

    bool start() {
        started_ = true;
        const std::size_t first = firstDataRow();
        readHeadings(std::span(opening_).first(first), opening_[first].size());
        for (std::size_t i = first; i < opening_.size(); ++i) {
            if (!add(opening_[i], lines_[i])) {
                return false;
            }
        }
        return true;
    }

    void widen(std::size_t width) {
        while (sheet_.columns.size() < width) {
            sheet_.columns.push_back({"", std::vector<double>(rows_, std::nan(""))});
            states_.emplace_back();
        }
    }

    /// False at the headings of another table.
    bool add(const TextRow& row, std::size_t line) {
        const bool words = countIn(row, CellKind::Number) == 0;
        if (words && countIn(row, CellKind::Text) > 1 &&
            !std::ranges::equal(row, headings_, {}, &TextCell::text, &TextCell::text)) {
            sheet_.notes
                << tr("The table ends at line %1; what follows was not read.").arg(line - 1);
            return false;
        }
        const bool remark =
            words && (sheet_.columns.size() > 1 || isComment(row) ||
                      std::ranges::equal(row, headings_, {}, &TextCell::text, &TextCell::text));
        if (remark && countIn(row, CellKind::Text) > 0) {
            return true;
        }
        if (isSummary(row)) {
            // It may be a name, such as Max.
            if (labelColumn_ == 0U) {
                sheet_.notes
                    << tr("Rows that begin with \"%1\" were taken for a summary and not read.")
                           .arg(toQString(shortened(row[0].text)));
                sheet_.notes.removeDuplicates();
            }
            return true;
        }
        // A footer, unless more numbers follow or it looks like a slip of the finger.
        if (isOutOfLine(row) && row[firstNumber_].text.find_first_of("0123456789") != 0) {
            footer_ = footer_.value_or(std::pair(row, line));
            return true;
        }
        if (const auto stray = std::exchange(footer_, std::nullopt)) {
            append(stray->first, stray->second);
        }
        append(row, line);
        return true;
    }

    void append(const TextRow& row, std::size_t line) {
        if (sheet_.headed && row.size() > headings_.size() &&
            std::ranges::all_of(row, [](const TextCell& cell) { return cell.mark == 0; }) &&
            row.back().kind == CellKind::Number) {
            throw InputError(tr("line %1 has more cells than there are headings; with decimal "
                                "commas, separate the columns by semicolons or tabs")
                                 .arg(line));
        }
        widen(row.size());
        if (++rows_ > limits::dataRows) {
            throw InputError(tr("has more than the limit of %1 rows").arg(limits::dataRows));
        }
        if (rows_ * states_.size() > limits::dataCells) {
            throw InputError(tr("has more than the limit of %1 cells").arg(limits::dataCells));
        }
        for (std::size_t i = 0; i < states_.size(); ++i) {
            sheet_.columns[i].values.push_back(i < row.size() ? valueOf(row[i], i, line)
                                                              : std::nan(""));
        }
    }

    double valueOf(const TextCell& cell, std::size_t column, std::size_t line) {
        State& state = states_[column];
        const auto quote = [&](const QString& form) {
            return form.arg(QString::number(line), toQString(shortened(cell.text)));
        };
        if (cell.kind == CellKind::Text && column == labelColumn_ &&
            ids_.size() <= limits::dataColumns) {
            const double id = ids_.try_emplace(cell.text, ids_.size()).first->second;
            sheet_.labels.try_emplace(id, shortened(cell.text));
            return id;
        }
        if (cell.kind != CellKind::Number) {
            if (cell.kind == CellKind::Text && state.fault.isEmpty()) {
                state.fault = quote(tr("line %1: \"%2\" is not a number"));
            }
            return std::nan("");
        }
        if (!cell.unit.empty() &&
            !std::exchange(state.unit, state.unit.empty() ? cell.unit : state.unit).empty() &&
            state.unit != cell.unit && state.fault.isEmpty()) {
            state.fault = quote(tr("line %1: \"%2\" has another unit than the cells above it"));
        }
        if (QString& doubt = state.doubtful.at(cell.mark == ',' ? 1 : 0);
            cell.markMayGroup && doubt.isEmpty()) {
            doubt = quote(tr("line %1: \"%2\" is ambiguous in a column that also has the other "
                             "decimal mark; write no separator for thousands"));
        } else if (cell.mark != 0 && !cell.markMayGroup && !state.sure.contains(cell.mark)) {
            state.sure += cell.mark;
        }
        return cell.value;
    }

    std::vector<TextRow> opening_;
    std::vector<std::size_t> lines_;
    bool started_ = false;
    std::size_t firstNumber_ = 0;
    TextRow headings_;
    std::optional<std::pair<TextRow, std::size_t>> footer_;
    std::optional<std::size_t> labelColumn_;
    std::map<std::string, double> ids_;
    std::vector<State> states_;
    std::size_t rows_ = 0;
    RawSheet sheet_;
};

} // namespace

RawSheet readSheet(QIODevice& device) {
    SheetBuilder builder;
    RowSplitter::split(
        device, [&](TextRow row, std::size_t line) { return builder.take(std::move(row), line); });
    return builder.finish();
}

} // namespace bouncelab
