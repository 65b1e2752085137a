#include "core/files/data_file.h"

#include "core/files/errors.h"
#include "core/files/sheet_shapes.h"
#include "core/scene/limits.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <zip.h>

namespace bouncelab {
namespace {

class DataFile {
    Q_DECLARE_TR_FUNCTIONS(DataFile)
};

InputError tooLarge(const QString& source) {
    return InputError(DataFile::tr("%1: is larger than the limit of %2 MB")
                          .arg(source, QString::number(limits::dataBytes >> 20U)));
}

ImportedData importFrom(QIODevice& device, const QString& source, const DataHints& hints) {
    try {
        RawSheet raw = readSheet(device);
        putTrialsSideBySide(raw);
        ImportedData imported;
        Measurement& data = imported.measurement;
        data.name = QFileInfo(source).fileName().toStdString();
        data.sheet = Sheet(std::move(raw.columns));
        const auto verdict =
            ColumnRoles::infer(data, hints, raw.title + QFileInfo(source).baseName());
        for (qsizetype i = 0; i < raw.faults.size(); ++i) {
            if (data.roles[static_cast<std::size_t>(i)] != ColumnRole::Unused &&
                !raw.faults[i].isEmpty()) {
                throw InputError(raw.faults[i]);
            }
        }
        imported.notes = raw.notes + verdict.notes;
        imported.doubt = verdict.doubt.isEmpty() ? QString() : source + ": " + verdict.doubt;
        return imported;
    } catch (const InputError& error) {
        throw InputError(source + ": " + error.message());
    }
}

/// The first table in it whose columns are understood.
ImportedData importArchive(const QString& path, const DataHints& hints) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard);
    const auto count =
        archive ? static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0)) : 0;
    std::optional<ImportedData> first;
    std::optional<QString> firstRefusal;
    zip_uint64_t unpacked = 0;
    for (zip_uint64_t i = 0; i < count; ++i) {
        zip_stat_t entry{};
        zip_stat_index(archive.get(), i, 0, &entry);
        const QString name = QString::fromUtf8(entry.name);
        if (!name.endsWith(u".csv", Qt::CaseInsensitive) || name.startsWith(u"meta/") ||
            name.startsWith(u"__")) {
            continue;
        }
        unpacked += entry.size;
        if (entry.size > limits::dataBytes || unpacked > limits::dataBytes) {
            throw tooLarge(path);
        }
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive.get(), i, 0), zip_fclose);
        // One byte more, to reach the end, where the checksum is compared.
        QByteArray bytes(static_cast<qsizetype>(entry.size) + 1, '\0');
        if (!file || zip_fread(file.get(), bytes.data(), entry.size + 1) != bytes.size() - 1) {
            throw InputError(DataFile::tr("%1: %2 cannot be unpacked").arg(path, name));
        }
        try {
            ImportedData imported = parseData(bytes.chopped(1), path + u'/' + name, hints);
            if (imported.doubt.isEmpty()) {
                return imported;
            }
            first = first.value_or(imported);
        } catch (const InputError& error) {
            firstRefusal = firstRefusal.value_or(error.message());
        }
    }
    if (!first) {
        throw InputError(firstRefusal.value_or(
            DataFile::tr("%1: is a workbook, or an archive with no CSV file; export it as CSV")
                .arg(path)));
    }
    return *first;
}

} // namespace

ImportedData parseData(const QByteArray& bytes, const QString& source, const DataHints& hints) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return importFrom(buffer, source, hints);
}

ImportedData loadData(const QString& pathOrName, const DataHints& hints) {
    const bool builtIn = pathOrName == u"sample" && !QFileInfo(pathOrName).isFile();
    QFile file(builtIn ? QStringLiteral(":/samples/synthetic-drops.csv") : pathOrName);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(
            DataFile::tr("%1: cannot be read: %2").arg(pathOrName, file.errorString()));
    }
    if (static_cast<std::size_t>(file.size()) > limits::dataBytes) {
        throw tooLarge(pathOrName);
    }
    return file.peek(4) == "PK\3\4" ? importArchive(pathOrName, hints)
                                    : importFrom(file, file.fileName(), hints);
}

} // namespace bouncelab
