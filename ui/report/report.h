#pragma once

#include "ui/figures/figure.h"

#include <numeric>
#include <variant>

namespace bouncelab {

/// What a report says, in order and with no layout. All its text is plain.
struct Report {
    struct Text {
        enum class Style : std::uint8_t {
            Title,
            Byline,
            Heading,
            Subheading,
            Body,
            Formula,
            Warning,
            Note,
            Caption,
            /// A heading that starts a page, and a line to write on.
            PageHeading,
            Blank,
            /// A paragraph that introduces the figure or table after it.
            Lead,
            /// What a figure says under its caption.
            Subcaption
        };

        Style style;
        QString text;

        /// Whether it must stay on one page with what follows.
        [[nodiscard]] bool leads() const {
            return style == Style::Heading || style == Style::Subheading ||
                   style == Style::Caption || style == Style::PageHeading || style >= Style::Lead;
        }
    };
    struct Table {
        /// The first is the heading, which is repeated on each page.
        QList<QStringList> rows;
        /// For each column, whether it is set to the left. Numbers are set to the right.
        QList<bool> holdsWords;

        /// In that column's longest cell, or in the longest word of its heading.
        [[nodiscard]] qsizetype lettersIn(qsizetype column) const {
            qsizetype letters =
                std::ranges::max(rows[0][column].simplified().split(u' '), {}, &QString::size)
                    .size();
            for (const QStringList& row : rows | std::views::drop(1)) {
                letters = std::max(letters, row[column].size());
            }
            return letters;
        }
        /// Of the table's width.
        [[nodiscard]] QList<double> columnShares() const {
            constexpr qsizetype longest = 30;
            QList<double> shares;
            for (qsizetype column = 0; column < holdsWords.size(); ++column) {
                shares << static_cast<double>(std::min(lettersIn(column), longest) + 2);
            }
            const double sum = std::reduce(shares.begin(), shares.end());
            std::ranges::for_each(shares, [sum](double& share) { share /= sum; });
            return shares;
        }
        /// Of the page's width, from 0 to 1.
        [[nodiscard]] double share() const {
            return std::min(1.0, 0.2 * static_cast<double>(holdsWords.size()));
        }
    };
    using Part = std::variant<Text, Table, Figure>;

    /// Of an A4 page with its margins of 2 cm.
    static constexpr double textWidthCm = 17;

    QString title{};
    QString footer{};
    /// Of the words that the program writes, as a tag for spelling checkers.
    QString language = QCoreApplication::translate("Report", "en-GB");
    std::vector<Part> parts{};

    /// Nothing for an empty text.
    void add(Text::Style style, const QString& text) {
        if (!text.isEmpty()) {
            parts.emplace_back(Text{style, text});
        }
    }
    void addHeading(const QString& text) { add(Text::Style::Heading, text); }
    void addParagraph(const QString& text) { add(Text::Style::Body, text); }
    /// Nothing for a table that is only a heading.
    void addTable(const QList<QStringList>& rows, qsizetype wordColumns) {
        if (rows.size() > 1) {
            parts.emplace_back(Table{rows, QList<bool>(wordColumns, true) +
                                               QList<bool>(rows[0].size() - wordColumns, false)});
        }
    }
    /// Its title and what it says under that are set as text, which can be edited and searched.
    void addFigure(Figure figure, double heightCm) {
        add(Text::Style::Caption, figure.title);
        for (const QString& line : (figure.headed ? figure.caption() : QString()).split(u'\n')) {
            add(Text::Style::Subcaption, line);
        }
        figure.paintsHeading = false;
        figure.centimetres = {textWidthCm, heightCm};
        parts.emplace_back(std::move(figure));
    }
};

/// How a style of text is set, in PDF and ODT alike.
struct TextLook {
    double points;
    bool bold;
    /// Above it, and to its left (pt).
    double gap;
    double indent;
    const char* colour;
};

inline TextLook lookOf(Report::Text::Style style) {
    constexpr auto looks = std::to_array<TextLook>({
        {17, true, 0, 0, "#000000"},
        {10, false, 2, 0, "#444444"},
        {13, true, 14, 0, "#000000"},
        {10.5, true, 9, 0, "#000000"},
        {10, false, 5, 0, "#000000"},
        {10, false, 3, 20, "#000000"},
        {10, true, 5, 0, "#a03000"},
        {8.5, false, 3, 0, "#444444"},
        {9, true, 9, 0, "#000000"},
        {13, true, 0, 0, "#000000"},
        {10, false, 14, 0, "#aaaaaa"},
        {10, false, 5, 0, "#000000"},
        {8.5, false, 2, 0, "#000000"},
    });
    return looks.at(static_cast<std::size_t>(style));
}

} // namespace bouncelab
