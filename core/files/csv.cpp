#include "core/files/csv.h"

#include "core/files/errors.h"
#include "core/scene/parameters.h"

#include <QCoreApplication>

#include <array>
#include <charconv>

namespace bouncelab {
namespace {

class Csv {
    Q_DECLARE_TR_FUNCTIONS(Csv)
};

void appendCell(std::string& /*text*/, std::monostate /*empty*/) {}

void appendCell(std::string& text, double number) {
    std::array<char, 32> digits{};
    // Adding zero turns -0 into 0.
    const auto result = std::to_chars(digits.data(), std::to_address(digits.end()), number + 0.0);
    text.append(digits.data(), result.ptr);
}

void appendCell(std::string& text, std::string_view words) {
    const bool quoted = words.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    if (quoted) {
        text += '"';
    }
    if (words.find_first_of("=+-@") == words.find_first_not_of(" \t\r\n") && !words.empty()) {
        text += '\'';
    }
    for (const char letter : words) {
        text.append(letter == '"' ? 2 : 1, letter);
    }
    if (quoted) {
        text += '"';
    }
}

void appendRow(std::string& text, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        std::visit([&](auto value) { appendCell(text, value); }, cell);
        text += ',';
    }
    text.back() = '\n';
}

} // namespace

void checkTableRequest(const Scene& scene, const TableRequest& request) {
    if (request.rate <= 0 || !Range{0, limits::sampleRate}.contains(request.rate)) {
        throw InputError(Csv::tr("the rate must be above 0 and at most %1 Hz, got %2")
                             .arg(limits::sampleRate)
                             .arg(request.rate));
    }
    const double rows = sampledRowCount(scene, request);
    if (rows > limits::tableRows) {
        throw InputError(Csv::tr("the table would have %1 rows and the limit is %2; lower the rate "
                                 "or the duration")
                             .arg(rows, 0, 'f', 0)
                             .arg(limits::tableRows, 0, 'f', 0));
    }
}

void writeCsv(const Recording& recording, const TableRequest& request, const TextSink& sink) {
    constexpr std::size_t stretch = std::size_t{1} << 15U;
    const std::vector<std::string> headings = headingsOf(request.table);
    std::string text;
    appendRow(text, std::vector<Cell>(headings.begin(), headings.end()));
    bool wanted = true;
    readRows(recording, request, [&](std::span<const Cell> cells) {
        appendRow(text, cells);
        if (text.size() >= stretch) {
            wanted = sink(text, std::get<double>(cells.front()) / recording.scene().duration);
            text.clear();
        }
        return wanted;
    });
    if (wanted) {
        sink(text, 1);
    }
}

} // namespace bouncelab
