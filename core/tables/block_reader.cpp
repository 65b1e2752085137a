#include "core/tables/block_reader.h"

#include "core/scene/limits.h"
#include "core/tables/headings.h"
#include "core/tables/row_kinds.h"
#include "core/tables/statements.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

#include <QRegularExpression>

#include <ranges>

namespace bouncelab {
namespace {

using CellKind = TextCell::Kind;

constexpr std::size_t rowsToJudgeBy = 12;

/// With a tab between its cells.
QString textOf(const TextRow& row) {
    constexpr std::size_t longest = 400;
    std::string text;
    for (const TextCell& cell : row) {
        text.append(&cell != row.data() ? 1 : 0, '\t').append(cell.text, 0, longest);
    }
    return text.size() <= longest ? toQString(text) : QString();
}

/// "Temperature (°C), 20" between two tables is the title "Temperature 20 °C".
void joinSetting(TextRow& row) {
    static const QRegularExpression form(
        QStringLiteral(R"(^([^\t\d(]+?) ?(?:\((.*)\))?:?\t([-\d.,]+)\t?(\D*)$)"));
    const QRegularExpressionMatch match = form.match(textOf(row));
    if (match.captured(1).contains(wordsFor(Word::Setting))) {
        row = {TextCell((match.captured(1) + u' ' + match.captured(3) + u' ' + match.captured(2) +
                         match.captured(4))
                            .toStdString())};
    }
}

bool isText(const TextCell& cell) {
    return cell.kind == CellKind::Text;
}

} // namespace

RowTaker BlockReader::startPage(const QString& name, bool hidden) {
    endPage();
    page_ = name;
    pageIsHidden_ = hidden;
    return [this](TextRow row, std::size_t line) {
        // Words count too, or a workbook could repeat a row of them without end.
        cellsSeen_ += row.size();
        if (cellsSeen_ > limits::dataCells) {
            throw InputError(tr("has more than the limit of %1 cells").arg(limits::dataCells));
        }
        for (const auto& [first, last] : hiddenColumns_) {
            for (std::size_t i = first; i <= last && i < row.size(); ++i) {
                hidNumbers_ = hidNumbers_ || row[i].kind == CellKind::Number;
                row[i] = TextCell("");
            }
        }
        ahead_.push_back({std::move(row), line});
        if (ahead_.size() > rowsToJudgeBy) {
            readNextLine();
        }
    };
}

std::vector<Block> BlockReader::finish() {
    endPage();
    if (blocks_.empty()) {
        throw InputError(cellsSeen_ > 0 ? tr("holds no table of numbers: too few points to fit")
                                        : tr("is empty"));
    }
    return std::move(blocks_);
}

void BlockReader::endPage() {
    while (!ahead_.empty()) {
        readNextLine();
    }
    if (open_ && !nextDrop_.isEmpty() && (dropsStandBelow_ || !open_->hasDrop())) {
        open_->markDrop(nextDrop_, true);
    }
    endBlock();
    above_.clear();
    // A sheet may be called "Golf 100 cm".
    static const QRegularExpression name(QStringLiteral(R"(^\D+ (?=[\d.,]+ ?c?m$))"));
    if (const auto stated = dropStatedIn(QString(page_).remove(name)); stated && drops_.isEmpty()) {
        drops_ << stated->height;
    }
    drops_.removeDuplicates();
    for (Block& block : std::span(blocks_).subspan(std::exchange(firstBlock_, blocks_.size()))) {
        // The only drop height on a page holds for all that is on it.
        block.drops = drops_.size() == 1 ? decltype(block.drops){{0, drops_[0]}} : block.drops;
        block.hidden = pageIsHidden_;
        if (hidNumbers_) {
            block.notes << tr("Hidden columns were not read.");
        }
        if (hiddenRows_ > 0) {
            block.notes << tr("%n hidden row(s) not read.", nullptr, static_cast<int>(hiddenRows_));
        }
    }
    drops_.clear();
    nextDrop_.clear();
    dropsStandBelow_ = false;
    hiddenRows_ = 0;
    hiddenColumns_.clear();
    hidNumbers_ = false;
}

void BlockReader::hideColumns(std::size_t first, std::size_t last) {
    const bool isNew = hiddenColumns_.empty() || first > hiddenColumns_.back().second;
    if (isNew && first < limits::dataColumns && first <= last) {
        hiddenColumns_.emplace_back(first, last);
    }
}

void BlockReader::takeStatement(TextRow& row) {
    constexpr std::size_t mostSearched = 5000;
    const bool worded = countIn(row, CellKind::Text) > 0;
    // A lone length is a caption, unless it is the next number of a list.
    const bool captions = row.size() == 1 && !ahead_.empty() && ahead_[0].cells.size() > 1 &&
                          isWords(ahead_[0].cells) && (!open_ || open_->numeric().size() > 1);
    if ((!worded && !captions) || ++rowsSearched_ > mostSearched) {
        return;
    }
    joinSetting(row);
    const std::optional<StatedDrop> stated = dropStatedIn(textOf(row));
    if (!stated) {
        return;
    }
    drops_ << stated->height;
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    const bool alone =
        stated->rest.trimmed().count(u'\t') == 0 && (isWords(row) || !stated->rest.contains(digit));
    if (alone && open_ && above_.empty() && (dropsStandBelow_ || !open_->hasDrop())) {
        dropsStandBelow_ = true;
        open_->markDrop(stated->height, true);
    } else {
        nextDrop_ = stated->height;
    }
    // A height in a cell of its own is no measurement.
    if (stated->rest.count(u'\t') + 1 < std::ssize(row) || !worded) {
        row.clear();
        for (const QString& cell : stated->rest.split(u'\t')) {
            row.emplace_back(cell.toStdString());
        }
        while (!row.empty() && row.back().text.empty()) {
            row.pop_back();
        }
    }
}

/// As "1, 2, 3" under a merged heading, or "50 cm, 100 cm" over bare numbers.
bool BlockReader::isSubheadings(const TextRow& row) const {
    const auto first = std::ranges::find(row, CellKind::Number, &TextCell::kind);
    const auto column = static_cast<std::size_t>(first - row.begin());
    if (countIn(row, CellKind::Number) < 2 || ahead_.empty()) {
        return false;
    }
    const bool allLengths = std::all_of(first, row.end(), [](const TextCell& it) {
        return it.kind != CellKind::Number || Heading(toQString(it.text)).dropHeight.size() > 0;
    });
    if (allLengths && std::ranges::none_of(ahead_, hasUnits, &Line::cells)) {
        return above_.empty() || above_.back().size() < row.size();
    }
    if (column == 0 || above_.empty() || above_.back().size() <= column) {
        return false;
    }
    const TextRow& over = above_.back();
    const Heading heading(toQString(over[column].text));
    const bool merged = over.size() == column + 1 || over[column + 1].text.empty();
    const bool counts = first->value == 1 && first + 1 != row.end() && first[1].value == 2;
    return merged &&
           (counts || ((heading.meaning == Heading::Meaning::Drop || heading.has(Word::Setting)) &&
                       countIn(over, CellKind::Text) < 3));
}

void BlockReader::endBlock() {
    if (!open_) {
        return;
    }
    if (blocks_.size() == limits::dataTables) {
        throw InputError(tr("has more than the limit of %1 tables").arg(limits::dataTables));
    }
    closedCells_ += open_->cells();
    blocks_.push_back(open_->finish(page_));
    open_.reset();
}

void BlockReader::readNextLine() {
    Line line = std::move(ahead_.front());
    ahead_.pop_front();
    takeStatement(line.cells);
    // A rule under the headings is no row. A dash among numbers is a gap.
    if (line.cells.empty() || ((!open_ || !above_.empty()) &&
                               countIn(line.cells, CellKind::Empty) == std::ssize(line.cells))) {
        return;
    }
    const bool underNumbers = open_ && above_.empty();
    const bool numbers = underNumbers && !isWords(line.cells);
    inSummary_ = numbers && beginsSummary(line.cells);
    const bool summary = inSummary_ || (numbers && open_->rows() > 1 && !repeatsWords(line.cells) &&
                                        isSummary(line.cells));
    if (!summary && (underNumbers ? continues(line) : begins(line))) {
        return append(line);
    }
    // A footer is words among numbers, with no more rows below.
    if (summary || (numbers && !numbersFollow(open_->numeric()))) {
        return open_->skip(line.cells);
    }
    if (above_.size() == rowsToJudgeBy) {
        above_.erase(above_.begin());
    }
    above_.push_back(std::move(line.cells));
}

bool BlockReader::continues(const Line& line) {
    const std::vector<bool>& numeric = open_->numeric();
    const std::vector<const TextCell*> misfits = misfitsIn(line.cells, numeric);
    if (misfits.size() == 1 && isMistyped(*misfits[0]) && !isComment(line.cells)) {
        return true;
    }
    if (!isWords(line.cells)) {
        return misfits.empty() || (misfits.size() == 1 && numbersFollow(numeric));
    }
    // A word may stand for a value, and skipping it would renumber the rest.
    const auto& names = open_->headings().names;
    if (numberedRows_ > 0 && isNumberedLabel(line.cells[0]) && misfits.size() == 1) {
        return numbersFollow(numeric) && std::ranges::count(names, misfits[0]->text) == 0;
    }
    return numeric.size() == 1 && line.cells.size() == 1 && !isComment(line.cells) &&
           digitsIn(line.cells[0]) == 0 && numbersFollow(numeric) &&
           (names.empty() || names[0] != line.cells[0].text);
}

bool BlockReader::begins(const Line& line) {
    if (isWords(line.cells) || countIn(line.cells, CellKind::Number) == 0 ||
        isSubheadings(line.cells)) {
        return false;
    }
    std::vector<bool> numeric = numericFrom(line.cells);
    const std::size_t misfits = misfitsIn(line.cells, numeric).size();
    // One word in the first row must not make it the headings, if there are better ones above.
    const bool headed = !above_.empty() && numeric.size() > 1 &&
                        countIn(above_.back(), CellKind::Text) >= std::ssize(line.cells);
    // A tracker's remark, such as "Tracks 1 to 2", may have been split over the cells.
    const bool remark =
        misfits > 0 && !ahead_.empty() &&
        countIn(line.cells, CellKind::Text) > countIn(ahead_[0].cells, CellKind::Text) + 1;
    if (misfits > (headed && !remark ? 1U : 0U)) {
        return false;
    }
    BlockHeadings headings(above_, numeric);
    above_.clear();
    if (open_ && headings.repeat(open_->headings())) {
        open_->markBreak(headings.caption);
    } else {
        endBlock();
        open_.emplace(std::move(headings), std::move(numeric));
    }
    return true;
}

std::vector<bool> BlockReader::numericFrom(const TextRow& row) const {
    std::vector<int> votes;
    const auto count = [&](const TextRow& cells) {
        votes.resize(std::max(votes.size(), cells.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            votes[i] += (cells[i].kind == CellKind::Number ? 3 : 0) -
                        (cells[i].kind == CellKind::Text ? 2 : 0);
        }
    };
    count(row);
    for (const Line& line : ahead_) {
        if (isWords(line.cells) || isSummary(line.cells)) {
            break;
        }
        count(line.cells);
    }
    const auto numeric = votes | std::views::transform([](int sum) { return sum > 0; });
    return {numeric.begin(), numeric.end()};
}

bool BlockReader::numbersFollow(const std::vector<bool>& numeric) const {
    for (const auto& [row, number] : ahead_) {
        if (isWords(row)) {
            return false;
        }
        if (misfitsIn(row, numeric).empty()) {
            return true;
        }
    }
    return false;
}

/// In any language: one of the last rows, which holds the means or ends the numbering.
bool BlockReader::beginsSummary(const TextRow& row) const {
    constexpr std::ptrdiff_t longest = 6;
    const auto end = std::ranges::find_if(ahead_, isWords, &Line::cells);
    if (row[0].kind != CellKind::Text || isNumberedLabel(row[0]) || repeatsWords(row) ||
        end - ahead_.begin() >= longest || std::any_of(ahead_.begin(), end, [](const Line& it) {
            return isNumberedLabel(it.cells[0]);
        })) {
        return false;
    }
    const std::vector<std::string>& names = open_->headings().names;
    const QString words = toQString(row[0].text + ' ' + (names.empty() ? "" : names[0]));
    if (words.contains(wordsFor(Word::Thing)) || words.contains(wordsFor(Word::Setting))) {
        return false;
    }
    return inSummary_ || numberedRows_ > 1 || open_->isRowOfMeans(row);
}

bool BlockReader::repeatsWords(const TextRow& row) const {
    return std::ranges::equal(row | std::views::filter(isText), lastWords_, {}, &TextCell::text);
}

void BlockReader::append(const Line& line) {
    if (!repeatsWords(line.cells)) {
        lastWords_.clear();
        std::ranges::transform(line.cells | std::views::filter(isText),
                               std::back_inserter(lastWords_), &TextCell::text);
    }
    numberedRows_ = isNumberedLabel(line.cells[0]) ? numberedRows_ + 1 : 0;
    if (++rows_ > limits::dataRows) {
        throw InputError(tr("has more than the limit of %1 rows").arg(limits::dataRows));
    }
    if (closedCells_ + (open_->rows() + 1) * std::max(line.cells.size(), open_->numeric().size()) >
        limits::dataCells) {
        throw InputError(tr("has more than the limit of %1 cells").arg(limits::dataCells));
    }
    if (!nextDrop_.isEmpty()) {
        open_->markDrop(std::exchange(nextDrop_, {}), false);
    }
    open_->append(line.cells, line.number);
}

} // namespace bouncelab
