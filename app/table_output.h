#pragma once

#include "app/arguments.h"
#include "core/files/csv.h"
#include "core/files/output_file.h"

#include <iostream>

namespace bouncelab {

/// What is said beside a table goes to standard error, so that the table stays clean.
inline void remark(const QStringList& notes) {
    for (const QString& note : notes) {
        std::cerr << note.toStdString() << '\n';
    }
}

/// Where a command writes its table, and in which dialect.
class TableOutput {
public:
    static QList<QCommandLineOption> options() {
        return {{"dialect", {}, "NAME"}, {QStringList{"o", "output"}, {}, "FILE"}};
    }

    explicit TableOutput(const Arguments& arguments)
        : dialect_(
              static_cast<CsvDialect>(arguments.choice("dialect", {"point", "comma"}).value_or(0))),
          file_(arguments.text("output").value_or("-") == u"-"
                    ? OutputFile::standardOutput()
                    : OutputFile(*arguments.text("output"))) {}

    [[nodiscard]] CsvDialect dialect() const { return dialect_; }
    [[nodiscard]] TextSink sink() { return sinkInto(file_); }
    void commit() { file_.commit(); }

private:
    CsvDialect dialect_;
    OutputFile file_;
};

} // namespace bouncelab
