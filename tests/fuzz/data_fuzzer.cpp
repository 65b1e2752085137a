#include "core/book/book_edits.h"
#include "core/book/book_words.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "core/graphs/exhibits.h"
#include "core/words/errors.h"
#include "tests/support/archives.h"

namespace {

/// A changed archive fails its checksum, so XML is packed here, as every part of a workbook.
QByteArray fileFrom(const QByteArray& bytes) {
    using bouncelab::test::archiveOf;
    if (!bytes.startsWith('<')) {
        return bytes;
    }
    if (bytes.contains("office:")) {
        return archiveOf({{"content.xml", bytes}});
    }
    return archiveOf({{"xl/workbook.xml", R"(<w><sheet name="s" id="1"/></w>)"},
                      {"xl/_rels/workbook.xml.rels",
                       R"(<r><r Type="/sharedStrings" Target="a"/><r Type="/styles" Target="a"/>)"
                       R"(<r Id="1" Type="/worksheet" Target="a"/></r>)"},
                      {"xl/a", bytes}});
}

} // namespace

/// A file is refused with a message, or its data can be fitted and kept in a lab.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace bouncelab;
    static Lab lab{builtInScene("geometric-series").withoutNotes()};
    LabBook book;
    try {
        addTable(book, {}, parseData(fileFrom({data, static_cast<qsizetype>(size)}), "fuzz.csv"));
    } catch (const InputError&) {
        return 0;
    }
    lab.book = std::make_shared<const LabBook>(std::move(book));
    const auto results = resultsOf({lab.book});
    BookWords::notesOn(*results, results->sets[0]);
    for (const Exhibits::Entry& entry : Exhibits::of(results)) {
        std::ignore = entry.graph ? resultOf(*entry.graph, *results) : GraphResult();
    }
    parseLab(labText(lab), "saved.json");
    return 0;
}
